//! The badge of a game in which the solver was asked.

use leptos::prelude::*;

/// `cost` says what the help has taken away.
pub fn helped_mark(is_helped: Signal<bool>, cost: &'static str) -> impl IntoView {
    let mark = move || view! { <span class="helped" title=cost>"Helped"</span> " " };
    move || is_helped.get().then(mark)
}
