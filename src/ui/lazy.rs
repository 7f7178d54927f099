//! Code that the first move of Slide does not need.
//!
//! With the feature `split`, which `scripts/build` turns on, code that is reached only through a
//! [`lazy!`] is cut out of the bundle and fetched on first use. Without it, it is there at once.

use std::pin::Pin;

use leptos::{ev, prelude::*};

use super::{button::Button, resource::resource, when::When};
use crate::{platform::page, text::t};

pub type Draw = fn() -> AnyView;
/// A value once its code is here, or `None` if it won't come.
pub type Fetch<T> = Pin<Box<dyn Future<Output = Option<T>>>>;

/// Declares a function that fetches a value, whose code goes into the named part.
///
/// The parts are `sheets`, `paint`, `stats` and `tools`. Each set of parts that shares code gets a
/// file for it, so one more part would double the requests.
macro_rules! lazy {
    ($visibility:vis $name:ident in $part:ident: $type:ty = $value:expr) => {
        $visibility fn $name() -> $crate::ui::Fetch<$type> {
            #[cfg_attr(feature = "split", wasm_split_helpers::wasm_split($part, fallible))]
            fn $name() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
                Ok($value)
            }
            #[cfg(feature = "split")]
            return Box::pin(async { $name().await.ok() });
            #[cfg(not(feature = "split"))]
            return Box::pin(async { $name().ok() });
        }
    };
}
pub(crate) use lazy;

/// Draws a lazy view when it arrives, and until then says that it is coming.
#[component]
pub fn Lazy(load: fn() -> Fetch<Draw>) -> impl IntoView {
    let retry = Trigger::new();
    let arrived = resource(move || {
        retry.track();
        load()
    });
    let failure = move || {
        page::listen(ev::online, move |_| retry.notify());
        view! {
            <p class="blurb" role="alert">
                {t!("lazy.not-loaded")} " "
                <Button label=t!("action.try-again") on_press=move || retry.notify() />
            </p>
        }
    };
    let waiting = move || {
        view! {
            <When holds=move || arrived.read().is_none() otherwise=failure>
                <Loading />
            </When>
        }
    };
    let draw = move || arrived.get().flatten();
    view! {
        <When holds=move || draw().is_some() otherwise=waiting>
            {draw().map(|draw| draw())}
        </When>
    }
}

#[component]
pub fn Loading() -> impl IntoView {
    view! { <p class="loading" role="status">{t!("lazy.loading")}</p> }
}
