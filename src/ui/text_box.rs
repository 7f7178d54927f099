//! A field for text in one of the app's formats, with what is wrong with it.

use leptos::{ev, prelude::*};

use super::{fields::element_id, notices::Notices};
use crate::{platform::transfer::PastedText, text::t};

#[component]
pub fn TextBox(
    label: String,
    hint: String,
    rows: &'static str,
    /// The limit of a paste that starts like this. A huge one would stall the browser's own field.
    max_length: fn(&str) -> usize,
    #[prop(into)] text: Signal<String>,
    /// Empty while nothing is wrong.
    #[prop(into)]
    fault: Signal<String>,
    #[prop(into)] on_input: Callback<(String,)>,
) -> impl IntoView {
    let (id, fault_id, hint_id) = (element_id(), element_id(), element_id());
    let described_by = format!("{fault_id} {hint_id}");
    let notices: Notices = expect_context();
    let check_paste = move |event: ev::ClipboardEvent| {
        if let Some(pasted) = PastedText::of(&event)
            && let limit = max_length(&pasted.start())
            && pasted.length() > limit
        {
            event.prevent_default();
            notices.warn(too_long(limit));
        }
    };
    view! {
        <div class="field text-box">
            <label for=id.clone()>{label}</label>
            <textarea
                id=id
                rows=rows
                dir="ltr"
                spellcheck="false"
                autocapitalize="off"
                aria-describedby=described_by
                aria-invalid=move || (!fault.read().is_empty()).then_some("true")
                prop:value=move || text.get()
                on:paste=check_paste
                on:input=move |event| on_input.run((event_target_value(&event),))
            />
            <p id=fault_id class="error-text" role="alert">{fault}</p>
            <p id=hint_id class="hint-text">{hint}</p>
        </div>
    }
}

/// Why a paste past this many bytes was refused.
pub fn too_long(limit: usize) -> String {
    match limit >> 20 {
        0 => t!("paste.over-kilobytes", limit = limit >> 10),
        limit => t!("paste.over-megabytes", limit),
    }
}
