//! The parts of the app that a first game of Slide does not need.
//!
//! With the feature `split`, which `scripts/build` turns on, code that is reached only through one
//! of these is cut out of the bundle and fetched on first use. Without it, they are there at once.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{
    app::{intake, lasting},
    backup::DataSection,
    paint::{
        Paint, PaintPage,
        designer::{Designer, DesignerPage},
    },
    pictures::Gallery,
    platform::transfer::Transfer,
    slide::positions::PositionsContent,
    stats::StatsPage,
    ui::Button,
};

pub const NOT_LOADED: &str =
    "This part of Tilework could not be loaded. Check your connection, or reload the page.";

type Draw = fn() -> AnyView;

/// Declares a function that gives a part's entry once its code is here, or `None` if it won't come.
macro_rules! part {
    ($name:ident: $type:ty = $entry:expr) => {
        pub async fn $name() -> Option<$type> {
            #[cfg_attr(feature = "split", wasm_split_helpers::wasm_split($name, fallible))]
            fn entry() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
                Ok($entry)
            }
            #[cfg(feature = "split")]
            return entry().await.ok();
            #[cfg(not(feature = "split"))]
            return entry().ok();
        }
    };
}

part!(paint: Draw = || {
    lasting(Paint::new);
    PaintPage().into_any()
});

part!(designer: Draw = || {
    wake_designer();
    DesignerPage().into_any()
});

part!(gallery: Draw = || Gallery().into_any());

part!(positions: Draw = || PositionsContent().into_any());

part!(stats: Draw = || StatsPage().into_any());

// An import checks Paint's settings too, so they must exist.
part!(backup: Draw = || {
    wake_designer();
    DataSection().into_any()
});

part!(intake: fn(Transfer) = |transfer| {
    wake_designer();
    intake::open(transfer);
});

fn wake_designer() {
    lasting(Paint::new);
    lasting(Designer::new);
}

/// Draws a part when it arrives.
pub fn later<F: Future<Output = Option<Draw>> + 'static>(part: fn() -> F) -> AnyView {
    let arrived = RwSignal::new(None);
    let fetch = move || spawn_local(async move { _ = arrived.try_set(Some(part().await)) });
    fetch();
    awaiting(arrived, fetch.into())
}

fn awaiting(arrived: RwSignal<Option<Option<Draw>>>, retry: Callback<()>) -> AnyView {
    let draw = move || match arrived.get() {
        None => ().into_any(),
        Some(Some(draw)) => untrack(draw),
        Some(None) => view! {
            <p class="blurb" role="alert">
                {NOT_LOADED} " " <Button label="Try again" on_press=retry />
            </p>
        }
        .into_any(),
    };
    draw.into_any()
}
