//! A figure with its name, for a `<dl class="counters">`.

use leptos::prelude::*;

#[component]
pub fn Counter(name: String, #[prop(into)] value: Signal<String>) -> impl IntoView {
    view! {
        <div class="counter">
            <dt>{name}</dt>
            <dd>{move || value.get()}</dd>
        </div>
    }
}
