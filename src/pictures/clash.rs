//! The question that is asked when a new picture has the name of another.

use leptos::prelude::*;
use tilework_engine::slide::Size;
use wasm_bindgen_futures::spawn_local;

use super::{
    adding::Report,
    library::{Clash, Pictures},
    picture::Picture,
    target::PictureTarget,
    user_picture::UserPicture,
};
use crate::{
    text::t,
    ui::{Button, Draw, Lazy, Look, Modal, lazy},
};

impl Pictures {
    /// Answers for the first `count` of the pictures that wait.
    fn answer(self, count: usize, replaces: bool, target: PictureTarget) {
        let mut answered = self.clashes.get_untracked();
        self.clashes
            .set(answered.split_off(count.min(answered.len())));
        spawn_local(async move {
            let mut report = Report::default();
            for Clash { picture, is_first } in answered {
                let id = picture.id.clone();
                let old = self.rival_of(&picture).filter(|_| replaces);
                let old_id = old.as_ref().map(|old| old.id.clone());
                let was_shown = old_id.as_ref().is_some_and(|id| target.shows(id));
                self.exchange(Some(picture), old_id).await;
                if is_first || was_shown {
                    target.show.run(id.clone());
                }
                if let Some(old) = old {
                    self.offer_back(old, id.clone(), target);
                }
                report.added.push(id);
            }
            self.tell(report);
        });
    }

    fn offer_back(self, old: UserPicture, new_id: String, target: PictureTarget) {
        let news = t!("clash.replaced", name = old.name());
        self.notices.offer_undo(news, move || {
            let (old, new_id) = (old.clone(), new_id.clone());
            spawn_local(async move {
                let (old_id, was_shown) = (old.id.clone(), target.shows(&new_id));
                self.exchange(Some(old), Some(new_id)).await;
                if was_shown {
                    target.show.run(old_id);
                }
            });
        });
    }

    fn give_up_clashes(self) {
        let count = std::mem::take(&mut *self.clashes.write()).len();
        if count > 0 {
            let news = t!("clash.not-added", count);
            self.notices.tell(news);
        }
    }
}

#[component]
pub fn ClashDialog() -> impl IntoView {
    let pictures: Pictures = expect_context();
    let open = Signal::derive(move || !pictures.clashes.read().is_empty());
    view! {
        <Modal title=t!("clash.title") open on_close=move || pictures.give_up_clashes()>
            <Lazy load=question />
        </Modal>
    }
}

lazy!(question in sheets: Draw = || Question().into_any());

#[component]
fn Question() -> impl IntoView {
    let pictures: Pictures = expect_context();
    let target: PictureTarget = expect_context();
    let count = move || pictures.clashes.read().len();
    let pair = move || {
        let new = pictures.clashes.read().first()?.picture.clone();
        let text = t!("clash.question", name = new.name());
        Some(view! {
            <p class="picture-name">{text}</p>
            <div class="picture-pair">
                {pictures.rival_of(&new).map(|old| sample(t!("clash.old"), old))}
                {sample(t!("clash.new"), new)}
            </div>
        })
    };
    let answer = move |replaces| move || pictures.answer(1, replaces, target);
    let keep_all = move || {
        let keep = move || pictures.answer(usize::MAX, false, target);
        let label = t!("clash.keep-all", count = count());
        (count() > 1).then(|| view! { <Button label on_press=keep /> })
    };
    view! {
        {pair}
        <div class="button-row">
            <Button label=t!("clash.keep-both") look=Look::Primary once=true on_press=answer(false) />
            <Button label=t!("clash.replace") once=true on_press=answer(true) />
            {keep_all}
        </div>
    }
}

fn sample(caption: String, own: UserPicture) -> impl IntoView {
    let background = Picture::from(own).thumbnail(Size::CLASSIC);
    view! { <p style=("--picture", background)>{caption}</p> }
}
