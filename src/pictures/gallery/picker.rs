//! The choice of a picture for a new game: a photo of one's own, a few of the album, or numbers.

use leptos::prelude::*;

use super::{
    cropper::Cropper,
    thumbnails::{self, Thumbnail},
};
use crate::{
    pictures::{import::ACCEPTED_TYPES, library::Pictures, target::PictureTarget},
    text::t,
    ui::{Button, Dialog, FileButton, Look, icon},
};

/// With "Your photo" and "Numbers", they fill two rows of four.
const OFFERED: usize = 6;
/// With "Your photo" and "Crop", they fill one.
const OFFERED_BESIDE_CROP: usize = 2;
const OFFERED_PHOTOS: usize = 2;

/// It chooses for the `PictureTarget` that is its context.
#[component]
pub fn PicturePicker(
    /// Whether the choice is plain numbers instead. Without it, Crop takes that place.
    #[prop(optional)]
    is_plain: Option<RwSignal<bool>>,
    #[prop(into)] on_see_all: Callback<()>,
) -> impl IntoView {
    let pictures: Pictures = expect_context();
    let target: PictureTarget = expect_context();
    let current = move || target.picture.get().map(|picture| picture.id);
    let chosen = Signal::derive(move || current().filter(|_| is_plain.get() != Some(true)));
    let count = is_plain.map_or(OFFERED_BESIDE_CROP, |_| OFFERED);
    // They keep their places, and one that is chosen elsewhere takes the first.
    let offered = Memo::new(move |before: Option<&Vec<String>>| {
        let current = current().unwrap_or_default();
        let first = || untrack(|| suggestions(pictures, &current, count));
        let mut offered = before.cloned().unwrap_or_else(first);
        if !offered.contains(&current) {
            offered[0] = current;
        }
        offered
    });
    let on_choose = Callback::new(move |(id,)| target.show.run(id));
    let thumbnail = move |id| view! { <Thumbnail id group="face" chosen on_choose /> };

    let cropping = RwSignal::new(false);
    let show = Callback::new(move |id| {
        target.show.run(id);
        cropping.set(true);
    });
    let add = move |files| pictures.add_photos(files, PictureTarget { show, ..target });
    let own = move || target.picture.get_untracked()?.own().cloned();
    let see_all = move || match pictures.waiting.get() {
        0 if is_plain.is_none() => t!("album.all"),
        0 => t!("album.open", progress = thumbnails::progress(pictures)),
        waiting => t!("gallery.adding", waiting),
    };
    let last = match is_plain {
        Some(is_plain) => view! {
            <label class="thumbnail plain">
                <input
                    type="radio"
                    name="face"
                    prop:checked=move || is_plain.get()
                    on:change=move |_| is_plain.set(true)
                />
                <b aria-hidden="true" dir="ltr">"1 2 3"</b>
                {t!("slide.numbers")}
            </label>
        }
        .into_any(),
        None => view! {
            <Button
                label=t!("crop.title")
                icon=icon::ENLARGE
                disabled=move || !target.picture.get().is_some_and(|it| it.is_own())
                on_press=move || cropping.set(true)
            />
        }
        .into_any(),
    };
    view! {
        <div class="picture-picker" role="group" aria-label=t!("new-game.picture")>
            <FileButton label=t!("new-game.photo") icon=icon::CAMERA accept=ACCEPTED_TYPES on_pick=add />
            <For each=move || offered.get() key=String::clone children=thumbnail />
            {last}
        </div>
        <Button label=see_all look=Look::Inline on_press=on_see_all />
        <Dialog title=t!("crop.title") open=cropping>
            {own().map(|own| view! { <Cropper own open=cropping /> })}
        </Dialog>
    }
}

/// The picture on the board, the latest photos, and the album's next ones.
fn suggestions(pictures: Pictures, current: &str, count: usize) -> Vec<String> {
    let all = pictures.all().into_iter().rev();
    let photos = all.filter(|picture| picture.own().is_some() && picture.id != current);
    let mut ids = vec![current.to_owned()];
    ids.extend(photos.take(OFFERED_PHOTOS).map(|picture| picture.id));
    ids.extend(pictures.album.after(current).into_iter().map(str::to_owned));
    ids.truncate(count);
    ids
}
