//! Labelled form controls.

use std::sync::atomic::{AtomicU32, Ordering};

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::platform::setting::Setting;

/// One of a few named values.
pub trait Choice: Copy + PartialEq + Send + Sync + 'static {
    const ALL: &[Self];

    fn label(self) -> &'static str;
}

/// An `id` that no other element has, to tie a label to its control.
pub fn element_id() -> String {
    static LATEST: AtomicU32 = AtomicU32::new(0);
    format!("field-{}", LATEST.fetch_add(1, Ordering::Relaxed))
}

#[component]
pub fn Select(
    label: &'static str,
    /// The value and the text of each option.
    #[prop(into)]
    options: Signal<Vec<(String, String)>>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_choose: Callback<(String,)>,
) -> impl IntoView {
    let id = element_id();
    let value = Memo::new(move |_| value.get());
    let by_pointer = StoredValue::new(false);
    let choose = move |event: ev::Event| {
        // After a choice by pointer, the arrow keys are meant for the game, not for this box.
        if let Some(select) = event.target().filter(|_| by_pointer.get_value()) {
            let _ = select.unchecked_into::<HtmlElement>().blur();
        }
        on_choose.run((event_target_value(&event),));
    };
    let option = move |(key, text): (String, String)| {
        let own = key.clone();
        view! { <option value=key prop:selected=move || *value.read() == own>{text}</option> }
    };
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <select
                id=id
                on:change=choose
                on:pointerdown=move |_| by_pointer.set_value(true)
                on:keydown=move |_| by_pointer.set_value(false)
            >
                {move || options.get().into_iter().map(option).collect_view()}
            </select>
        </div>
    }
}

#[component]
pub fn ChoiceSelect<T: Choice>(
    label: &'static str,
    value: impl Fn() -> T + Send + Sync + 'static,
    on_choose: impl Fn(T) + Send + Sync + 'static,
) -> impl IntoView {
    let options: Vec<_> = T::ALL
        .iter()
        .map(|choice| (choice.label().into(), choice.label().into()))
        .collect();
    let choose = move |label: String| {
        if let Some(&choice) = T::ALL.iter().find(|choice| choice.label() == label) {
            on_choose(choice);
        }
    };
    view! { <Select label options value=move || value().label().to_owned() on_choose=choose /> }
}

#[component]
pub fn Switch(label: &'static str, setting: Setting<bool>) -> impl IntoView {
    view! {
        <label class="switch">
            <span>{label}</span>
            <input
                type="checkbox"
                prop:checked=move || setting.get()
                on:change=move |event| setting.set(event_target_checked(&event))
            />
        </label>
    }
}
