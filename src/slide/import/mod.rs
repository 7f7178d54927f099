//! Results from other timers, or from our own table: a preview, and then the adding.

mod incoming;
mod preview;
mod sheet;

use leptos::prelude::*;

use crate::{
    text::t,
    ui::{Dialog, Draw, Lazy, lazy, provide_once},
};
pub use incoming::Incoming;

#[component]
pub fn ImportDialog() -> impl IntoView {
    let incoming = provide_once(Incoming::new);
    on_cleanup(move || incoming.open.set(false));
    view! { <Dialog title=t!("import.title") open=incoming.open><Lazy load=content /></Dialog> }
}

lazy!(content in tools: Draw = || sheet::ImportSheet().into_any());
