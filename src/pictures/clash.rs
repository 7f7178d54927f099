//! The question that is asked when a new picture has the name of another.

use leptos::prelude::*;
use tilework_engine::slide::Size;
use wasm_bindgen_futures::spawn_local;

use super::{
    adding::Report,
    editing::Removed,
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
                let was_shown = old.as_ref().is_some_and(|old| target.shows(&old.id));
                if let Some(old) = old
                    && let Some(removed) = self.remove(old.clone()).await
                {
                    self.offer_back(old, removed, id.clone(), target);
                }
                self.store(picture).await;
                if is_first || was_shown {
                    target.show.run(id.clone());
                }
                report.added.push(id);
            }
            self.tell(report);
        });
    }

    fn offer_back(self, old: UserPicture, removed: Removed, new_id: String, target: PictureTarget) {
        let news = t!("clash.replaced", name = old.name());
        let (old_id, is_kept) = (old.id, old.unstored.is_none());
        let undo = move || {
            let (old_id, removed, new_id) = (old_id.clone(), removed.clone(), new_id.clone());
            spawn_local(async move {
                let was_shown = target.shows(&new_id);
                if let Some(new) = self.own_with_id(&new_id) {
                    self.remove(new).await;
                }
                self.bring_back(removed).await;
                if was_shown {
                    target.show.run(old_id);
                }
            });
        };
        match is_kept {
            true => self.notices.offer_shortcut(news, undo),
            false => self.notices.offer_undo(news, undo),
        }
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
