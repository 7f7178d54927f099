//! Labelled form controls.

use std::sync::atomic::{AtomicU32, Ordering};

use leptos::{ev, prelude::*};

use crate::{platform::setting::Setting, text::Message};

/// One of a few named values.
pub trait Choice: Copy + PartialEq + Send + Sync + 'static {
    /// Each value, with the code that stands for it in the page, and its name.
    const CHOICES: &[(Self, &str, Message)];

    fn all() -> impl Iterator<Item = Self> + Clone {
        Self::CHOICES.iter().map(|it| it.0)
    }

    fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|it| it.code() == code)
    }

    fn code(self) -> &'static str {
        let entry = Self::CHOICES.iter().find(|it| it.0 == self);
        entry.map_or("", |it| it.1)
    }

    fn label(self) -> String {
        let entry = Self::CHOICES.iter().find(|it| it.0 == self);
        entry.map(|it| it.2.text()).unwrap_or_default()
    }

    /// As [`Select`] takes it.
    fn option(self) -> (String, String) {
        (self.code().to_owned(), self.label())
    }
}

/// An `id` that no other element has, to tie a label to its control.
pub fn element_id() -> String {
    static LATEST: AtomicU32 = AtomicU32::new(0);
    format!("field-{}", LATEST.fetch_add(1, Ordering::Relaxed))
}

#[component]
pub fn Select(
    label: String,
    /// The value and the text of each option.
    #[prop(into)]
    options: Signal<Vec<(String, String)>>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_choose: Callback<(String,)>,
) -> impl IntoView {
    let id = element_id();
    let value = Memo::new(move |_| value.get());
    let option = move |(key, text): (String, String)| {
        let own = key.clone();
        view! { <option value=key prop:selected=move || *value.read() == own>{text}</option> }
    };
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <select id=id on:change=move |event| on_choose.run((event_target_value(&event),))>
                {move || options.get().into_iter().map(option).collect_view()}
            </select>
        </div>
    }
}

#[component]
pub fn ChoiceSelect<T: Choice>(
    label: String,
    value: impl Fn() -> T + Send + Sync + 'static,
    on_choose: impl Fn(T) + Send + Sync + 'static,
) -> impl IntoView {
    let options: Vec<_> = T::all().map(T::option).collect();
    let choose = move |code: String| T::from_code(&code).into_iter().for_each(&on_choose);
    view! { <Select label options value=move || value().code().to_owned() on_choose=choose /> }
}

#[component]
pub fn Switch(label: String, setting: Setting<bool>) -> impl IntoView {
    view! { <Toggle label is_on=move || setting.get() on_change=move |on| setting.set(on) /> }
}

/// A switch that is no setting.
#[component]
pub fn Checkbox(label: String, is_on: RwSignal<bool>) -> impl IntoView {
    view! { <Toggle label is_on on_change=move |on| is_on.set(on) /> }
}

#[component]
pub fn Toggle(
    label: String,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <span>{label}</span>
            <input
                type="checkbox"
                prop:checked=move || is_on.get()
                on:change=move |event| on_change.run((event_target_checked(&event),))
            />
        </label>
    }
    .into_any()
}

#[component]
pub fn TextField(
    label: String,
    max_chars: usize,
    /// What it starts with.
    value: String,
    #[prop(into)] on_input: Callback<(String,)>,
    /// It has room for a few lines.
    #[prop(optional)]
    wraps: bool,
) -> impl IntoView {
    let (id, limit) = (element_id(), max_chars.to_string());
    let input = move |event: ev::Event| on_input.run((event_target_value(&event),));
    let control = match wraps {
        true => view! { <textarea id=id.clone() maxlength=limit rows="2" dir="auto" prop:value=value on:input=input /> }.into_any(),
        false => view! { <input id=id.clone() maxlength=limit autocomplete="off" dir="auto" value=value on:input=input /> }.into_any(),
    };
    view! { <div class="field"><label for=id>{label}</label>{control}</div> }
}
