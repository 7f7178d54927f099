//! What screen readers are told of a game.

use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Announcer(RwSignal<String>);

impl Announcer {
    pub fn new() -> Self {
        Self(RwSignal::default())
    }

    pub fn say(self, mut words: String) {
        // A live region is silent unless its text changes.
        if self.0.with_untracked(|last| *last == words) {
            words.push('\u{a0}');
        }
        self.0.set(words);
    }
}

#[component]
pub fn LiveRegion() -> impl IntoView {
    let Announcer(words) = expect_context();
    // The next is for another language.
    on_cleanup(move || words.set(String::new()));
    view! { <p class="visually-hidden" role="status" aria-live="polite">{move || words.get()}</p> }
}
