//! The sheet where pictures are looked through, added, renamed, cropped and deleted. It is the
//! album too.

mod cropper;
mod details;
mod picker;
mod rename;
mod thumbnails;

use leptos::{ev, html, prelude::*};
use tilework_engine::slide::Size;
use web_sys::Element;

use super::{import::ACCEPTED_TYPES, library::Pictures, target::PictureTarget};
use crate::{
    platform::page,
    text::{self, t},
    ui::{Button, EnclosingDialog, FileButton, Look, icon},
};
use details::Details;
pub use details::SendPicture;
pub use picker::PicturePicker;
use thumbnails::Thumbnails;

/// The content of a dialog, which closes once a picture is chosen.
#[component]
pub fn Gallery() -> impl IntoView {
    let EnclosingDialog(open) = expect_context();
    let pictures: Pictures = expect_context();
    let target: PictureTarget = expect_context();
    let all = Memo::new(move |_| pictures.all());
    let id_on_board = Memo::new(move |_| Some(target.picture.get()?.id));
    let wanted = RwSignal::new(id_on_board.get_untracked());
    // After a deletion, the picture that has moved into the place is looked at.
    let place = Memo::new(move |before: Option<&usize>| {
        let (all, wanted) = (all.read(), wanted.get());
        let found = all
            .iter()
            .position(|picture| Some(&picture.id) == wanted.as_ref());
        let place = found.or(before.copied()).unwrap_or(0);
        place.min(all.len().saturating_sub(1))
    });
    let current = Memo::new(move |_| all.read().get(place.get()).cloned());
    // An added picture goes onto the board. A deleted one leaves it for a built-in one.
    Effect::new(move || {
        let id = id_on_board.get();
        if id
            .as_ref()
            .is_some_and(|id| pictures.own_with_id(id).is_some())
        {
            wanted.set(id);
        }
    });

    let step = move |forward: bool| {
        let count = all.read().len().max(1);
        let next = (place.get() + if forward { 1 } else { count - 1 }) % count;
        let id = all.read().get(next).map(|picture| picture.id.clone());
        wanted.set(id);
    };
    let gallery = NodeRef::<html::Div>::new();
    page::listen(ev::keydown, move |event| match event.key().as_str() {
        key @ ("ArrowLeft" | "ArrowRight") if steps_gallery(&event, gallery) => {
            step((key == "ArrowRight") != text::is_right_to_left())
        }
        _ => {}
    });
    let background = move || {
        current
            .get()
            .map(|picture| picture.background(Size::CLASSIC))
    };
    let title = move || current.get().map(|picture| picture.title);
    let tally = move || match pictures.waiting.get() {
        0 => thumbnails::progress(pictures),
        waiting => t!("gallery.adding", waiting),
    };
    let add = move |files| pictures.add(files, target);
    let ordinal = Signal::derive(move || {
        t!(
            "count.of",
            number = place.get() + 1,
            total = all.read().len()
        )
    });
    let arrow = move |label: String, icon: icon::Icon, forward: bool| {
        view! { <Button label look=Look::Bare icon on_press=move || step(forward) /> }
    };
    view! {
        <div class="gallery" node_ref=gallery>
            <div class="gallery-stage">
                {arrow(t!("gallery.previous"), icon::PREVIOUS, false)}
                <div
                    role="img"
                    aria-label=title
                    style=("--picture", move || background().unwrap_or_default())
                ></div>
                {arrow(t!("gallery.next"), icon::NEXT, true)}
            </div>
            <Details current place=ordinal open />
        </div>
        <div class="gallery-head">
            <h3>{tally}</h3>
            <FileButton label=t!("gallery.add") accept=ACCEPTED_TYPES multiple=true on_pick=add />
        </div>
        <Thumbnails all current on_choose=move |id| wanted.set(Some(id)) />
        <p class="hint-text">
            {t!("gallery.advice")}
        </p>
    }
}

/// Not from a dialog on top, nor from the thumbnails, which the browser steps through by itself.
fn steps_gallery(event: &ev::KeyboardEvent, gallery: NodeRef<html::Div>) -> bool {
    let sheet_of = |element: &Element| element.closest("dialog").ok().flatten();
    let target = event_target::<Element>(event);
    let is_covered = sheet_of(&target)
        .is_some_and(|sheet| Some(sheet) != gallery.get().and_then(|it| sheet_of(&it)));
    !event.alt_key() && !is_covered && target.matches("[type=radio]") == Ok(false)
}
