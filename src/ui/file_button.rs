//! A button that opens the file picker.

use leptos::{ev, prelude::*};
use web_sys::{File, HtmlInputElement};

use super::icon::{Glyph, Icon};
use crate::platform::files;

#[component]
pub fn FileButton(
    label: String,
    /// The types that the picker offers, as the `accept` attribute has them.
    accept: &'static str,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] multiple: bool,
    #[prop(into)] on_pick: Callback<(Vec<File>,)>,
) -> impl IntoView {
    let pick = move |event: ev::Event| {
        let input: HtmlInputElement = event_target(&event);
        let picked = files::listed(input.files());
        // Otherwise picking the same file again would be no change.
        input.set_value("");
        on_pick.run((picked,));
    };
    view! {
        <label class="button file-button">
            <input type="file" accept=accept multiple=multiple on:change=pick />
            {icon.map(|icon| view! { <Glyph icon /> })}
            {label}
        </label>
    }
}
