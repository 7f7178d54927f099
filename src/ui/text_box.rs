//! A field for text in one of the app's formats, with what is wrong with it.

use leptos::prelude::*;

use super::fields::element_id;

#[component]
pub fn TextBox(
    label: String,
    hint: String,
    rows: &'static str,
    #[prop(into)] text: Signal<String>,
    /// Empty while nothing is wrong.
    #[prop(into)]
    fault: Signal<String>,
    #[prop(into)] on_input: Callback<(String,)>,
) -> impl IntoView {
    let (id, fault_id, hint_id) = (element_id(), element_id(), element_id());
    let described_by = format!("{fault_id} {hint_id}");
    view! {
        <div class="field text-box">
            <label for=id.clone()>{label}</label>
            <textarea
                id=id
                rows=rows
                spellcheck="false"
                autocapitalize="off"
                aria-describedby=described_by
                aria-invalid=move || (!fault.read().is_empty()).then_some("true")
                prop:value=move || text.get()
                on:input=move |event| on_input.run((event_target_value(&event),))
            />
            <p id=fault_id class="error-text" role="alert">{fault}</p>
            <p id=hint_id class="hint-text">{hint}</p>
        </div>
    }
}
