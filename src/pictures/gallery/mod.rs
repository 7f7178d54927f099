//! The sheet where pictures are looked through, added, renamed, cropped and deleted.

mod cropper;
mod details;
mod rename;

use leptos::{ev, prelude::*};
use tilework_engine::slide::Size;
use web_sys::Element;

use super::{library::Pictures, picture::Picture, target::PictureTarget};
use crate::{
    platform::page,
    text::t,
    ui::{Button, Draw, EnclosingDialog, FileButton, Look, icon, lazy},
};
use details::Details;

/// Safari converts HEIC photos to JPEG when the types are listed like this.
const ACCEPTED: &str =
    "image/jpeg,image/png,image/webp,image/gif,image/avif,image/bmp,image/svg+xml";

lazy!(pub gallery_sheet: Draw = || Gallery().into_any());

/// The content of a dialog, which closes once a picture is chosen.
#[component]
fn Gallery() -> impl IntoView {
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
    page::listen(ev::keydown, move |event| match event.key().as_str() {
        key @ ("ArrowLeft" | "ArrowRight") if steps_gallery(&event) => step(key == "ArrowRight"),
        _ => {}
    });
    let background = move || {
        current
            .get()
            .map(|picture| picture.background(Size::CLASSIC))
    };
    let title = move || current.get().map(|picture| picture.title);
    let tally = move || match pictures.waiting.get() {
        0 => t!("pictures.count", count = all.read().len()),
        waiting => t!("gallery.adding", waiting),
    };
    let add = move |files| pictures.add(files, target);
    let ids = move || all.get().into_iter().map(|picture| picture.id);
    let radio = move |id| thumbnail(id, all, current, wanted);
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
        <div class="gallery">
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
            <FileButton label=t!("gallery.add") accept=ACCEPTED multiple=true on_pick=add />
        </div>
        <div class="thumbnails" role="radiogroup" aria-label=t!("gallery.all")>
            <For each=ids key=String::clone children=radio />
        </div>
        <p class="hint-text">
            {t!("gallery.advice")}
        </p>
    }
}

/// Not from a dialog on top, nor from the thumbnails, which the browser steps through by itself.
fn steps_gallery(event: &ev::KeyboardEvent) -> bool {
    let others = event_target::<Element>(event).matches("[type=radio], .dialog .dialog *");
    !event.alt_key() && others == Ok(false)
}

fn thumbnail(
    id: String,
    all: Memo<Vec<Picture>>,
    current: Memo<Option<Picture>>,
    wanted: RwSignal<Option<String>>,
) -> impl IntoView {
    let picture = Memo::new(move |_| all.read().iter().find(|picture| picture.id == id).cloned());
    let text = move |read: fn(Picture) -> String| picture.get().map(read).unwrap_or_default();
    view! {
        <input
            type="radio"
            name="picture"
            aria-label=move || text(|picture| picture.title)
            style=("--picture", move || text(|picture| picture.thumbnail(Size::CLASSIC)))
            prop:checked=move || *current.read() == *picture.read()
            on:change=move |_| wanted.set(Some(text(|picture| picture.id)))
        />
    }
}
