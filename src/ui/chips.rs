//! Choices that are all in sight: a row of chips, and a number with − and +.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::{
    button::{Button, Look},
    fields::element_id,
    icon,
};
use crate::text::t;

/// Radio buttons. None is chosen while the value is not among them.
#[component]
pub fn Chips(
    label: String,
    /// The value and the text of each.
    options: Vec<(String, String)>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_choose: Callback<(String,)>,
    /// Further controls of the group.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let group = element_id();
    let chip = |(key, text): (String, String)| {
        let own = key.clone();
        view! {
            <label class="chip">
                <input
                    type="radio"
                    name=group.clone()
                    value=key
                    prop:checked=move || *value.read() == own
                    on:change=move |event| on_choose.run((event_target_value(&event),))
                />
                {text}
            </label>
        }
    };
    view! {
        <fieldset class="chips">
            <legend>{label}</legend>
            <div>{options.into_iter().map(chip).collect_view()}</div>
            {children.map(|children| children())}
        </fieldset>
    }
}

#[component]
pub fn Stepper(
    /// What it counts, as its messages select it: `rows` or `columns`.
    axis: &'static str,
    range: RangeInclusive<usize>,
    #[prop(into)] value: Signal<usize>,
    #[prop(into)] on_change: Callback<(usize,)>,
) -> impl IntoView {
    let (least, most) = range.into_inner();
    let name = match axis {
        "rows" => t!("field.rows"),
        _ => t!("field.columns"),
    };
    view! {
        <div class="stepper" role="group" aria-label=name>
            <Button
                label=t!("stepper.fewer", axis)
                look=Look::Bare
                icon=icon::MINUS
                disabled=move || value.get() <= least
                on_press=move || on_change.run((value.get() - 1,))
            />
            <output>
                <b>{move || value.get().to_string()}</b> " " {move || t!("stepper.unit", axis, count = value.get())}
            </output>
            <Button
                label=t!("stepper.more", axis)
                look=Look::Bare
                icon=icon::PLUS
                disabled=move || most <= value.get()
                on_press=move || on_change.run((value.get() + 1,))
            />
        </div>
    }
}
