//! The field that shows the position as text, and takes another.

use leptos::{ev, prelude::*};
use tilework_engine::slide::Deal;
use web_sys::HtmlTextAreaElement;

use super::incoming::max_length;
use crate::{
    slide::{links, state::Slide},
    text::t,
    ui::{Button, Look, TextBox},
};

#[component]
pub(super) fn PositionField() -> impl IntoView {
    let slide: Slide = expect_context();
    let notices = slide.services.notices;
    let position = move || slide.visible_board().map(String::from).unwrap_or_default();
    let is_hidden = move || slide.visible_board().is_none();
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
    let copy = move || notices.copy(position(), t!("positions.copied"));
    let share = move || {
        if let Some(board) = slide.visible_board() {
            let route = links::to_deal(&Deal::given(board), None, links::picture_name(slide));
            links::share(slide, String::new(), &route, t!("link.copied"));
        }
    };
    let (label, hint) = (t!("positions.field"), t!("positions.advice"));
    view! {
        <TextBox label hint rows="3" max_length text fault on_input=edit on:focusin=select />
        <div class="button-row">
            <Button label=t!("positions.load") look=Look::Primary on_press=load />
            <Button label=t!("positions.copy") disabled=is_hidden on_press=copy />
            <Button label=t!("positions.share") disabled=is_hidden on_press=share />
        </div>
    }
}
