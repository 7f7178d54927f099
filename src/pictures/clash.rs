//! The question that is asked when a new picture has the name of another.

use leptos::prelude::*;
use tilework_engine::slide::Size;
use wasm_bindgen_futures::spawn_local;

use super::{Easel, Picture, Pictures, adding::Report, own::Own};
use crate::ui::{Button, Dialog, Look, counted};

/// A picture that waits for the player's answer, while the rest of its drop goes on.
#[derive(Clone, PartialEq)]
pub(super) struct Clash {
    pub picture: Own,
    /// Whether it is the one of its drop to be shown.
    pub is_first: bool,
}

impl Pictures {
    pub(super) fn ask(self, clash: Clash) {
        let mut clashes = self.clashes.write();
        if clashes
            .iter()
            .all(|other| other.picture.id != clash.picture.id)
        {
            clashes.push(clash);
        }
    }

    /// Answers for the first `count` of the pictures that wait.
    fn answer(self, count: usize, replaces: bool, easel: Easel) {
        let mut answered = self.clashes.get_untracked();
        self.clashes
            .set(answered.split_off(count.min(answered.len())));
        spawn_local(async move {
            let mut report = Report::default();
            for Clash { picture, is_first } in answered {
                let id = picture.id.clone();
                let old = self.rival_of(&picture).filter(|_| replaces);
                let old_id = old.as_ref().map(|old| old.id.clone());
                let was_shown = old_id.as_ref().is_some_and(|id| easel.shows(id));
                self.exchange(Some(picture), old_id).await;
                if is_first || was_shown {
                    easel.show.run(id.clone());
                }
                if let Some(old) = old {
                    self.offer_back(old, id.clone(), easel);
                }
                report.added.push(id);
            }
            self.tell(report);
        });
    }

    fn offer_back(self, old: Own, new_id: String, easel: Easel) {
        let news = format!("Replaced the old “{}”.", old.name());
        self.notices.offer(news, "Take back", move || {
            let (old, new_id) = (old.clone(), new_id.clone());
            spawn_local(async move {
                let (old_id, was_shown) = (old.id.clone(), easel.shows(&new_id));
                self.exchange(Some(old), Some(new_id)).await;
                if was_shown {
                    easel.show.run(old_id);
                }
            });
        });
    }

    fn give_up_clashes(self) {
        let count = std::mem::take(&mut *self.clashes.write()).len();
        if count > 0 {
            let news = format!("Did not add {}.", counted(count, "picture"));
            self.notices.tell(news);
        }
    }
}

#[component]
pub fn ClashDialog() -> impl IntoView {
    let pictures: Pictures = expect_context();
    let open = RwSignal::new(false);
    Effect::new(move || open.set(!pictures.clashes.read().is_empty()));
    Effect::new(move || {
        if !open.get() && !pictures.clashes.read_untracked().is_empty() {
            pictures.give_up_clashes();
        }
    });
    view! {
        <Dialog title="Name already in use" open>
            <Question />
        </Dialog>
    }
}

#[component]
fn Question() -> impl IntoView {
    let pictures: Pictures = expect_context();
    let easel: Easel = expect_context();
    let count = move || pictures.clashes.read().len();
    let pair = move || {
        let new = pictures.clashes.read().first()?.picture.clone();
        let text = format!(
            "You already have a different picture named “{}”.",
            new.name()
        );
        Some(view! {
            <p class="picture-name">{text}</p>
            <div class="picture-pair">
                {pictures.rival_of(&new).map(|old| sample("Old", old))}
                {sample("New", new)}
            </div>
        })
    };
    let answer = move |replaces| move || pictures.answer(1, replaces, easel);
    let keep_all = move || {
        let keep = move || pictures.answer(usize::MAX, false, easel);
        (count() > 1)
            .then(|| view! { <Button label=format!("Keep all {}", count()) on_press=keep /> })
    };
    view! {
        {pair}
        <div class="button-row">
            <Button label="Keep both" look=Look::Primary on_press=answer(false) />
            <Button label="Replace" on_press=answer(true) />
            {keep_all}
        </div>
    }
}

fn sample(caption: &'static str, own: Own) -> impl IntoView {
    let background = Picture::from(own).thumbnail(Size::CLASSIC);
    view! { <p style=("--picture", background)>{caption}</p> }
}
