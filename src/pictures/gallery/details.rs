//! What the gallery says of one picture, and what can be done with it.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{cropper::Cropper, rename::Rename};
use crate::{
    pictures::{Easel, Picture, Pictures, own::Own, picture::Source},
    platform::image::Image,
    ui::{Button, Dialog, Look},
};

#[component]
pub(super) fn Details(
    current: Memo<Option<Picture>>,
    place: Signal<String>,
    open: RwSignal<bool>,
) -> impl IntoView {
    let pictures: Pictures = expect_context();
    let easel: Easel = expect_context();
    let own = move || current.get()?.own().cloned();
    let is_built_in = Signal::derive(move || own().is_none());
    let text = move |read: fn(Picture) -> String| current.get().map(read).unwrap_or_default();
    let size = original_size(current);
    let facts = move || match size.get() {
        Some((width, height)) => format!("{} · {width} × {height} pixels", place.get()),
        None => place.get(),
    };
    let choose = move || {
        easel.show.run(text(|picture| picture.id));
        open.set(false);
    };
    let delete = move || own().into_iter().for_each(|own| pictures.delete(own));
    let (cropping, renaming) = (RwSignal::new(false), RwSignal::new(false));
    view! {
        <div class="gallery-details">
            <div aria-live="polite">
                <p class="picture-name">{move || text(|picture| picture.title)}</p>
                <p class="hint-text">{facts}</p>
                <p class="hint-text">{move || text(credit)}</p>
            </div>
            <div class="button-row">
                <Button label="Use" look=Look::Primary on_press=choose />
                <Button label="Crop" disabled=is_built_in on_press=move || cropping.set(true) />
                <Button label="Rename" disabled=is_built_in on_press=move || renaming.set(true) />
                <Button label="Delete" disabled=is_built_in on_press=delete />
            </div>
        </div>
        <Dialog title="Crop" open=cropping>
            {untrack(own).map(|own| view! { <Cropper own open=cropping /> })}
        </Dialog>
        <Dialog title="Rename" open=renaming>
            {untrack(own).map(|own| view! { <Rename own open=renaming /> })}
        </Dialog>
    }
}

fn credit(picture: Picture) -> String {
    match picture.source {
        Source::BuiltIn(built_in) => built_in.credit(),
        Source::Own(own) if !own.is_stored => "Your own picture, for this visit only".to_owned(),
        Source::Own(_) | Source::Awaited => "Your own picture".to_owned(),
    }
}

/// A built-in picture's size is known only once it has loaded.
fn original_size(current: Memo<Option<Picture>>) -> RwSignal<Option<(u32, u32)>> {
    let size = RwSignal::new(None);
    Effect::new(move || {
        let Some(picture) = current.get() else { return };
        let recorded = |Own { record, .. }: &Own| (record.width.get(), record.height.get());
        size.set(picture.own().map(recorded));
        if let Source::BuiltIn(built_in) = picture.source {
            spawn_local(async move {
                let image = Image::load(built_in.url).await;
                if current.try_get_untracked() == Some(Some(picture)) {
                    size.set(image.map(|image| (image.width, image.height)));
                }
            });
        }
    });
    size
}
