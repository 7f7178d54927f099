//! Code that a first game of Slide does not need.
//!
//! With the feature `split`, which `scripts/build` turns on, code that is reached only through a
//! [`lazy!`] is cut out of the bundle and fetched on first use. Without it, it is there at once.

use leptos::prelude::*;

use super::{button::Button, resource::resource};
use crate::text::t;

pub type Draw = fn() -> AnyView;

/// Declares an async function that gives the value once its code is here, or `None` if it won't come.
macro_rules! lazy {
    ($visibility:vis $name:ident: $type:ty = $value:expr) => {
        $visibility async fn $name() -> Option<$type> {
            #[cfg_attr(feature = "split", wasm_split_helpers::wasm_split($name, fallible))]
            fn entry() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
                Ok($value)
            }
            #[cfg(feature = "split")]
            return entry().await.ok();
            #[cfg(not(feature = "split"))]
            return entry().ok();
        }
    };
}
pub(crate) use lazy;

/// Draws a lazy view when it arrives.
#[component]
pub fn Lazy<F>(load: impl Fn() -> F + 'static) -> impl IntoView
where
    F: Future<Output = Option<Draw>> + 'static,
{
    let retry = Trigger::new();
    let arrived = resource(move || {
        retry.track();
        load()
    });
    draw(arrived, retry)
}

/// Not generic, so that the bundle holds it once.
fn draw(arrived: ReadSignal<Option<Option<Draw>>>, retry: Trigger) -> AnyView {
    let draw = move || match arrived.get() {
        None => ().into_any(),
        Some(Some(draw)) => untrack(draw),
        Some(None) => view! {
            <p class="blurb" role="alert">
                {t!("lazy.not-loaded")} " "
                <Button label=t!("action.try-again") on_press=move || retry.notify() />
            </p>
        }
        .into_any(),
    };
    draw.into_any()
}
