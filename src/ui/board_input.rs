//! What both boards need to take pointer events and still serve screen readers.

use leptos::{
    ev::{MouseEvent, PointerEvent},
    html,
    prelude::*,
};
use tilework_engine::Direction;

use super::focus::focus_without_ring;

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
        focus_without_ring(&board);
    }
}

/// The class that turns a mark's arrow this way.
pub fn arrow_class(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "toward-up",
        Direction::Down => "toward-down",
        Direction::Left => "toward-left",
        Direction::Right => "toward-right",
    }
}
