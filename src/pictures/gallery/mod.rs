//! The sheet where pictures are looked through, added, renamed, cropped and deleted.

mod cropper;
mod details;
mod rename;

use leptos::{ev, prelude::*};
use tilework_engine::slide::Size;
use web_sys::Element;

use super::{Easel, Picture, Pictures};
use crate::{
    platform::page,
    ui::{Button, EnclosingDialog, FileButton, Look, counted, icon},
};
use details::Details;

/// Safari converts HEIC photos to JPEG when the types are listed like this.
const ACCEPTED: &str =
    "image/jpeg,image/png,image/webp,image/gif,image/avif,image/bmp,image/svg+xml";

/// The content of a dialog, which `open` closes once a picture is chosen.
#[component]
pub fn Gallery() -> impl IntoView {
    let EnclosingDialog(open) = expect_context();
    let pictures: Pictures = expect_context();
    let easel: Easel = expect_context();
    let all = Memo::new(move |_| pictures.all());
    let id_on_easel = Memo::new(move |_| Some(easel.picture.get()?.id));
    let wanted = RwSignal::new(id_on_easel.get_untracked());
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
        let id = id_on_easel.get();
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
        0 => counted(all.read().len(), "picture"),
        waiting => format!("Adding {}…", counted(waiting, "file")),
    };
    let add = move |files| pictures.add(files, easel);
    let ids = move || all.get().into_iter().map(|picture| picture.id);
    let radio = move |id| thumbnail(id, all, current, wanted);
    let ordinal = Signal::derive(move || format!("{} of {}", place.get() + 1, all.read().len()));
    let arrow = move |label: &'static str, icon: icon::Icon, forward: bool| {
        view! { <Button label look=Look::Bare icon on_press=move || step(forward) /> }
    };
    view! {
        <div class="gallery">
            <div class="gallery-stage">
                {arrow("Previous picture", icon::PREVIOUS, false)}
                <div
                    role="img"
                    aria-label=title
                    style=("--picture", move || background().unwrap_or_default())
                ></div>
                {arrow("Next picture", icon::NEXT, true)}
            </div>
            <Details current place=ordinal open />
        </div>
        <div class="gallery-head">
            <h3>{tally}</h3>
            <FileButton label="Add pictures" accept=ACCEPTED multiple=true on_pick=add />
        </div>
        <div class="thumbnails" role="radiogroup" aria-label="All pictures">
            <For each=ids key=String::clone children=radio />
        </div>
        <p class="hint-text">
            "You can also drop or paste pictures onto the page. They never leave this device."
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
