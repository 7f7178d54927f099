//! A figure with its name, for a `<dl class="counters">`.

use leptos::prelude::*;

#[component]
pub fn Counter(name: &'static str, #[prop(into)] value: Signal<String>) -> impl IntoView {
    view! {
        <div class="counter">
            <dt>{name}</dt>
            <dd>{value}</dd>
        </div>
    }
}

/// `1 move`, `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
