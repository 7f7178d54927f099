//! What the keyboard can do in Paint.

use leptos::{html, prelude::*};
use tilework_engine::{
    Direction::{Down, Left, Right, Up},
    play::Intent,
};

use super::{
    assist::{AssistKind, Assistant},
    selection::Selection,
    state::{Paint, Phase},
};
use crate::{
    game::commands::{Command, HELP, HINT, REDO, RESTART, UNDO, movement, once},
    platform::page,
    route::Route,
    text::msg,
};

/// What the commands act on.
#[derive(Clone, Copy)]
pub struct Page {
    pub paint: Paint,
    pub assistant: Assistant,
    pub grid: NodeRef<html::Div>,
    pub help_open: RwSignal<bool>,
}

#[rustfmt::skip]
pub const COMMANDS: &[Command<Page>] = &[
    (movement(Up, msg!("paint.key.up")), |page| page.at_cursor(|it| it.push(Up))),
    (movement(Down, msg!("paint.key.down")), |page| page.at_cursor(|it| it.push(Down))),
    (movement(Left, msg!("paint.key.left")), |page| page.at_cursor(|it| it.push(Left))),
    (movement(Right, msg!("paint.key.right")), |page| page.at_cursor(|it| it.push(Right))),
    (once("select", msg!("paint.key.select"), &["Space", "Enter"]), Page::select),
    (once("deselect", msg!("paint.key.deselect"), &["Escape"]), |page| page.paint.selection.deselect()),
    (once("select-next", msg!("paint.key.select-next"), &["T"]), |page| page.at_cursor(Selection::select_next)),
    (UNDO, |page| page.in_play(|it| it.games.send(Intent::Undo))),
    (REDO, |page| page.in_play(|it| it.games.send(Intent::Redo))),
    (RESTART, |page| page.in_play(|it| it.games.send(Intent::Restart))),
    (HINT, |page| page.assistant.ask(AssistKind::Hint)),
    (once("solution", msg!("paint.key.solution"), &["O"]), |page| page.assistant.ask(AssistKind::Solution)),
    (once("next", msg!("paint.next-level"), &["N"]), |page| page.in_play(Paint::next)),
    (once("levels", msg!("paint.all-levels"), &["L"]), |page| page.paint.services.router.go(Route::PaintLevels)),
    (HELP, |page| page.help_open.set(true)),
];

impl Page {
    /// While a level is being made, the last one is out of reach.
    fn in_play(self, act: impl FnOnce(Paint)) {
        if self.paint.phase.get() != Phase::Waiting {
            act(self.paint);
        }
    }

    /// The cursor shows while the board has the focus.
    fn at_cursor(self, act: fn(Selection)) {
        self.grid.get().map(|grid| grid.focus());
        self.in_play(|paint| act(paint.selection));
    }

    fn select(self) {
        match self.paint.phase.get() {
            Phase::Won if !page::is_embedded() => self.paint.next(),
            _ => self.at_cursor(Selection::toggle),
        }
    }
}
