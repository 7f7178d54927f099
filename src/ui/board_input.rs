//! What both boards need to take pointer events and still serve screen readers.

use gloo_timers::callback::Timeout;
use leptos::{
    ev::{MouseEvent, PointerEvent},
    html,
    prelude::*,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::platform::page;

/// Long enough for a click to have changed the page, even by way of the address.
const SETTLE_MS: u32 = 50;
/// A click that a screen reader makes up comes with a press, within this many milliseconds.
const MADE_UP_CLICK_MS: f64 = 50.0;

/// A click that follows a press has had its move; any other is from a screen reader or a key.
#[derive(Clone, Copy)]
pub struct ClickFilter {
    pressed_at: StoredValue<Option<f64>>,
}

impl ClickFilter {
    pub fn new() -> Self {
        Self {
            pressed_at: StoredValue::new(None),
        }
    }

    pub fn note_press(self, press: &PointerEvent) {
        self.pressed_at.set_value(Some(press.time_stamp()));
    }

    /// Whether the click came with no press, and so is still to be acted on.
    pub fn stands_alone(self, click: &MouseEvent) -> bool {
        let pressed_at = self.pressed_at.write_value().take();
        !pressed_at
            .is_some_and(|at| click.detail() > 0 || click.time_stamp() - at < MADE_UP_CLICK_MS)
    }
}

/// A board is one tab stop, so it takes the focus that a press would give a part of it.
pub fn focus_quietly(press: &MouseEvent, board: NodeRef<html::Div>) {
    press.prevent_default();
    if let Some(board) = board.get() {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = js_sys::Reflect::set(&options, &"focusVisible".into(), &false.into());
        let _ = board.focus_with_options(&options);
    }
}

/// Gives the board the focus when a button that was pressed by key has gone or been disabled.
pub fn catch_lost_focus() {
    page::listen(leptos::ev::click, |click| {
        if click.detail() == 0 {
            Timeout::new(SETTLE_MS, focus_board_if_lost).forget();
        }
    });
}

fn focus_board_if_lost() {
    let is_lost = |focused: Element| focused.matches("body, :disabled").unwrap_or(false);
    let board = document().query_selector(".game-stage [tabindex='0']");
    if let Ok(Some(board)) = board
        && document().active_element().is_none_or(is_lost)
    {
        let _ = board.unchecked_into::<HtmlElement>().focus();
    }
}
