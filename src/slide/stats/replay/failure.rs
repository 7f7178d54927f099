//! What a review shows when the solver has failed.

use leptos::prelude::*;

use crate::{
    platform::worker::Failure,
    text::{Words, t},
    ui::{Button, report::note},
};

pub fn failed(failure: &Failure, retry: Trigger) -> AnyView {
    view! {
        {note(failure.words())}
        <Button label=t!("review.ask-again") on_press=move || retry.notify() />
    }
    .into_any()
}
