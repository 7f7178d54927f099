//! The field that shows the position as text, and takes another.

use leptos::{ev, prelude::*};
use web_sys::HtmlTextAreaElement;

use crate::{
    slide::{Slide, links},
    ui::{Button, Look, TextBox},
};

const HINT: &str = "Rows of numbers with 0 for the gap, cells from a spreadsheet, a slidysim \
    position, a Tatham ID, a csTimer scramble or a link.";

#[component]
pub(super) fn PositionField() -> impl IntoView {
    let slide: Slide = expect_context();
    let notices = slide.positions.notices;
    let position = move || slide.open_board().map(String::from).unwrap_or_default();
    let is_hidden = move || slide.open_board().is_none();
    let text = RwSignal::new(position());
    let fault = RwSignal::new(String::new());
    let edit = move |typed: String| {
        text.set(typed);
        fault.set(String::new());
    };
    // So that a paste replaces the position on show rather than joining it.
    let select = move |event: ev::FocusEvent| {
        if *text.read() == position() {
            event_target::<HtmlTextAreaElement>(&event).select();
        }
    };
    let load = move || {
        if let Err(cause) = slide.load_text(&text.get()) {
            fault.set(cause);
        }
    };
    let share = move || notices.share("Link", String::new(), links::to_position(&position()));
    view! {
        <TextBox label="Position" hint=HINT rows="3" text fault on_input=edit on:focusin=select />
        <div class="button-row">
            <Button label="Load" look=Look::Primary on_press=load />
            <Button
                label="Copy"
                disabled=is_hidden
                on_press=move || notices.copy("Position", position())
            />
            <Button label="Share link" disabled=is_hidden on_press=share />
        </div>
    }
}
