//! What the keyboard can do in Paint.

use leptos::prelude::*;
use tilework_engine::{Direction, history::Action};

use super::{
    Paint,
    assist::{Aid, Helper},
    route,
    state::Phase,
};
use crate::ui::{Choice, Command};

#[derive(Clone, Copy, PartialEq)]
pub enum PaintCommand {
    Push(Direction),
    Select,
    Deselect,
    SelectNext,
    Undo,
    Redo,
    Restart,
    Hint,
    Solution,
    Next,
    Levels,
    Help,
}

impl PaintCommand {
    /// Its id, its label and its usual keys.
    fn entry(self) -> (&'static str, &'static str, &'static [&'static str]) {
        match self {
            Self::Push(Direction::Up) => ("up", "Up", &["↑", "W"]),
            Self::Push(Direction::Down) => ("down", "Down", &["↓", "S"]),
            Self::Push(Direction::Left) => ("left", "Left", &["←", "A"]),
            Self::Push(Direction::Right) => ("right", "Right", &["→", "D"]),
            Self::Select => ("select", "Pick a tile up", &["Space", "Enter"]),
            Self::Deselect => ("deselect", "Put it down", &["Escape"]),
            Self::SelectNext => ("select-next", "Pick the next tile up", &["T"]),
            Self::Undo => ("undo", "Undo", &["Z", "Ctrl+Z"]),
            Self::Redo => ("redo", "Redo", &["Y", "Ctrl+Shift+Z"]),
            Self::Restart => ("restart", "Restart", &["R"]),
            Self::Hint => ("hint", "Hint", &["H"]),
            Self::Solution => ("solution", "Show solution", &["O"]),
            Self::Next => ("next", "Next level", &["N"]),
            Self::Levels => ("levels", "All levels", &["L"]),
            Self::Help => ("help", "Help", &["?"]),
        }
    }

    /// Whether it works at the cursor, which shows while the board has the focus.
    pub fn uses_cursor(self) -> bool {
        matches!(self, Self::Push(_) | Self::Select | Self::SelectNext)
    }

    pub fn run(self, paint: Paint, helper: Helper, help_open: RwSignal<bool>) {
        match self {
            Self::Levels => paint.router.go(route::LEVELS),
            Self::Help => help_open.set(true),
            _ if paint.phase.get() == Phase::Waiting => {}
            Self::Push(direction) => paint.push(direction),
            Self::Select if paint.phase.get() == Phase::Won => paint.next(),
            Self::Select => paint.toggle_selection(),
            Self::Deselect => paint.deselect(),
            Self::SelectNext => paint.select_next(),
            Self::Undo => paint.undo(),
            Self::Redo => paint.act(Action::Redo),
            Self::Restart => paint.restart(),
            Self::Next => paint.next(),
            Self::Hint => helper.ask(Aid::Hint),
            Self::Solution => helper.ask(Aid::Solution),
        }
    }
}

impl Choice for PaintCommand {
    const ALL: &[Self] = &[
        Self::Push(Direction::Up),
        Self::Push(Direction::Down),
        Self::Push(Direction::Left),
        Self::Push(Direction::Right),
        Self::Select,
        Self::Deselect,
        Self::SelectNext,
        Self::Undo,
        Self::Redo,
        Self::Restart,
        Self::Hint,
        Self::Solution,
        Self::Next,
        Self::Levels,
        Self::Help,
    ];

    fn label(self) -> &'static str {
        self.entry().1
    }
}

impl Command for PaintCommand {
    fn id(self) -> &'static str {
        self.entry().0
    }

    fn default_keys(self) -> &'static [&'static str] {
        self.entry().2
    }

    fn repeats(self) -> bool {
        matches!(self, Self::Push(_) | Self::Undo | Self::Redo)
    }
}
