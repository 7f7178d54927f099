//! The level as text. Text that reads changes the board at once, and any other is kept.

use leptos::prelude::*;
use tilework_engine::paint::{Draft, MAX_TEXT_BYTES};

use super::state::Designer;
use crate::{
    text::{Words, t},
    ui::{Button, TextBox, When},
};

#[component]
pub fn TextSheet() -> impl IntoView {
    let designer: Designer = expect_context();
    let current = move || {
        let work = designer.work.get_untracked();
        work.faulty_text.unwrap_or_else(|| work.level.to_string())
    };
    let text = RwSignal::new(current());
    let fault = move || {
        let error = text.read().parse::<Draft>().err();
        error.map(|error| error.words()).unwrap_or_default()
    };
    let on_input = move |typed: String| {
        designer.edit(&|work| work.set_text(&typed));
        text.set(typed);
    };
    // A drop or another tab may change the work while the sheet is open.
    Effect::new(move || {
        let (work, typed) = (designer.work.get(), text.get_untracked());
        let agrees = match work.faulty_text {
            Some(faulty) => faulty == typed,
            None => typed.parse() == Ok(work.level),
        };
        if !agrees {
            text.set(current());
        }
    });
    let discard =
        move || designer.edit_once(&|work| (work.faulty_text, work.text_base) = (None, None));
    on_cleanup(move || designer.end_step());
    let (label, hint) = (t!("designer.text-field"), t!("designer.text-advice"));
    view! {
        <TextBox label hint rows="9" max_length=|_| MAX_TEXT_BYTES text fault on_input />
        <When holds=move || designer.work.read().text_base.is_some()>
            <p class="hint-text">{t!("designer.text-behind")}</p>
        </When>
        <Button
            label=t!("designer.discard-text")
            disabled=move || designer.work.read().faulty_text.is_none()
            on_press=discard
        />
    }
}
