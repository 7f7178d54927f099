//! What the gallery says of one picture, and what can be done with it.

use leptos::prelude::*;

use super::{cropper::Cropper, rename::Rename};
use crate::{
    pictures::{
        library::Pictures,
        picture::{Picture, Source},
        target::PictureTarget,
    },
    platform::image::Image,
    text::{self, t},
    ui::{Button, Dialog, Look, resource},
};

/// Sends the picture of this id as a puzzle. Where it is context, the gallery offers that.
#[derive(Clone, Copy)]
pub struct SendPicture(pub Callback<String>);

#[component]
pub(super) fn Details(
    current: Memo<Option<Picture>>,
    place: Signal<String>,
    open: RwSignal<bool>,
) -> impl IntoView {
    let pictures: Pictures = expect_context();
    let target: PictureTarget = expect_context();
    let own = move || current.get()?.own().cloned();
    let disabled = Signal::derive(move || own().is_none());
    let text = move |read: fn(Picture) -> String| current.get().map(read).unwrap_or_default();
    let size = resource(move || original_size(current.get()));
    let facts = move || text::facts(&[place.get(), size.get().flatten().unwrap_or_default()]);
    let choose = move || {
        target.show.run(text(|picture| picture.id));
        open.set(false);
    };
    let delete = move || own().into_iter().for_each(|own| pictures.delete(own));
    let send = use_context().map(|SendPicture(send)| {
        view! { <Button label=t!("send.send") on_press=move || send.run(text(|picture| picture.id)) /> }
    });
    let (cropping, renaming) = (RwSignal::new(false), RwSignal::new(false));
    view! {
        <div class="gallery-details">
            <div aria-live="polite">
                <p class="picture-name">{move || text(|picture| picture.title)}</p>
                <p class="hint-text">{facts}</p>
                <p class="hint-text">{move || text(credit)}</p>
            </div>
            <div class="button-row">
                <Button label=t!("gallery.use") look=Look::Primary on_press=choose />
                {send}
                <Button label=t!("crop.title") disabled on_press=move || cropping.set(true) />
                <Button label=t!("rename.title") disabled on_press=move || renaming.set(true) />
                <Button label=t!("action.delete") disabled once=true on_press=delete />
            </div>
        </div>
        <Dialog title=t!("crop.title") open=cropping>
            {untrack(own).map(|own| view! { <Cropper own open=cropping /> })}
        </Dialog>
        <Dialog title=t!("rename.title") open=renaming>
            {untrack(own).map(|own| view! { <Rename own open=renaming /> })}
        </Dialog>
    }
}

fn credit(picture: Picture) -> String {
    match picture.source {
        Source::BuiltIn(built_in) => built_in.credit(),
        Source::User(own) if own.unstored.is_some() => t!("gallery.own-unstored"),
        Source::User(_) | Source::Awaited => t!("gallery.own"),
    }
}

/// A built-in picture's size is known only once it has loaded.
async fn original_size(picture: Option<Picture>) -> Option<String> {
    let (width, height) = match picture?.source {
        Source::User(own) => (own.record.width.get(), own.record.height.get()),
        Source::BuiltIn(built_in) => Image::load(&built_in.url())
            .await
            .map(|it| (it.width, it.height))?,
        Source::Awaited => return None,
    };
    Some(t!("gallery.pixels", width, height))
}
