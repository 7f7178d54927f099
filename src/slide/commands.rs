//! What the keyboard can do in Slide.

use leptos::prelude::*;
use tilework_engine::{Direction, history::Action};

use super::{
    Slide,
    assist::{Aid, Helper},
};
use crate::ui::{Choice, Command};

#[derive(Clone, Copy, PartialEq)]
pub enum SlideCommand {
    Push(Direction),
    Shuffle,
    Undo,
    Redo,
    Pause,
    CarryOn,
    Restart,
    Hint,
    Solve,
    StepBack,
    StepForward,
    Record,
    Recall,
    Preview,
    Numbers,
    SuspendHover,
    Help,
}

impl SlideCommand {
    /// Its id, its label and its usual keys.
    fn entry(self) -> (&'static str, &'static str, &'static [&'static str]) {
        match self {
            Self::Push(Direction::Up) => ("up", "Move up", &["↑", "W"]),
            Self::Push(Direction::Down) => ("down", "Move down", &["↓", "S"]),
            Self::Push(Direction::Left) => ("left", "Move left", &["←", "A"]),
            Self::Push(Direction::Right) => ("right", "Move right", &["→", "D"]),
            Self::Shuffle => ("shuffle", "Shuffle", &["N"]),
            Self::Undo => ("undo", "Undo", &["Z", "Ctrl+Z"]),
            Self::Redo => ("redo", "Redo", &["Y", "Ctrl+Shift+Z"]),
            Self::Pause => ("pause", "Pause or resume", &["P"]),
            Self::CarryOn => ("carry-on", "Resume, or play again", &["Enter"]),
            Self::Restart => ("restart", "Restart", &["R"]),
            Self::Hint => ("hint", "Hint", &["H"]),
            Self::Solve => ("solve", "Solve, or pause the solution", &["X"]),
            Self::StepBack => ("step-back", "Step back in the solution", &[","]),
            Self::StepForward => ("step-forward", "Step forward in the solution", &["."]),
            Self::Record => ("record", "Record the position", &["M"]),
            Self::Recall => ("recall", "Recall the position", &["C"]),
            Self::Preview => ("preview", "Preview", &["V"]),
            Self::Numbers => ("numbers", "Numbers on or off", &["B"]),
            Self::SuspendHover => ("suspend-hover", "Suspend hover play", &["G"]),
            Self::Help => ("help", "Help", &["?"]),
        }
    }

    pub fn run(self, slide: Slide, helper: Helper, help_open: RwSignal<bool>) {
        match self {
            Self::Push(direction) => slide.push(direction),
            Self::Shuffle => slide.shuffle(),
            Self::Undo => slide.undo(),
            Self::Redo => slide.act(Action::Redo),
            Self::Pause => slide.toggle_pause(),
            Self::CarryOn => slide.carry_on(),
            Self::Restart => slide.restart(),
            Self::Hint => helper.ask(Aid::Hint),
            Self::Solve => helper.play_or_pause(),
            Self::StepBack => helper.step(false),
            Self::StepForward => helper.step(true),
            Self::Record => slide.record(),
            Self::Recall => slide.recall(),
            Self::Preview => slide.toggle_preview(),
            Self::Numbers => slide.settings.numbers.toggle(),
            Self::SuspendHover => slide
                .hover_suspended
                .update(|suspended| *suspended = !*suspended),
            Self::Help => help_open.set(true),
        }
    }
}

impl Choice for SlideCommand {
    const ALL: &[Self] = &[
        Self::Push(Direction::Up),
        Self::Push(Direction::Down),
        Self::Push(Direction::Left),
        Self::Push(Direction::Right),
        Self::Shuffle,
        Self::Undo,
        Self::Redo,
        Self::Pause,
        Self::CarryOn,
        Self::Restart,
        Self::Hint,
        Self::Solve,
        Self::StepBack,
        Self::StepForward,
        Self::Record,
        Self::Recall,
        Self::Preview,
        Self::Numbers,
        Self::SuspendHover,
        Self::Help,
    ];

    fn label(self) -> &'static str {
        self.entry().1
    }
}

impl Command for SlideCommand {
    fn id(self) -> &'static str {
        self.entry().0
    }

    fn default_keys(self) -> &'static [&'static str] {
        self.entry().2
    }

    fn repeats(self) -> bool {
        matches!(
            self,
            Self::Push(_) | Self::Undo | Self::Redo | Self::StepBack | Self::StepForward
        )
    }
}
