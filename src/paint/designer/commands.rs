//! What the keyboard can do in the designer.

use leptos::prelude::*;
use tilework_engine::{Direction, paint::Colour};

use super::{Designer, tool::Tool};
use crate::ui::{Choice, Command};

#[derive(Clone, Copy, PartialEq)]
pub struct DesignCommand {
    id: &'static str,
    label: &'static str,
    keys: &'static [&'static str],
    deed: Deed,
}

#[derive(Clone, Copy, PartialEq)]
enum Deed {
    Step(Direction),
    /// Uses this tool at the cursor, or else the chosen one.
    Use(Option<Tool>),
    NextTool,
    NextColour,
    Undo,
    Redo,
    Play,
}

const fn command(
    id: &'static str,
    label: &'static str,
    keys: &'static [&'static str],
    deed: Deed,
) -> DesignCommand {
    DesignCommand {
        id,
        label,
        keys,
        deed,
    }
}

impl Choice for DesignCommand {
    #[rustfmt::skip]
    const ALL: &[Self] = &[
        command("up", "Up", &["↑", "W"], Deed::Step(Direction::Up)),
        command("down", "Down", &["↓", "S"], Deed::Step(Direction::Down)),
        command("left", "Left", &["←", "A"], Deed::Step(Direction::Left)),
        command("right", "Right", &["→", "D"], Deed::Step(Direction::Right)),
        command("use", "Use the tool", &["Space", "Enter"], Deed::Use(None)),
        command("tool", "Next tool", &["T"], Deed::NextTool),
        command("colour", "Next colour", &["C"], Deed::NextColour),
        command("add-dot", "Add a dot", &["+", "="], Deed::Use(Some(Tool::AddDot))),
        command("remove-dot", "Remove a dot", &["-"], Deed::Use(Some(Tool::RemoveDot))),
        command("add-layer", "Add a layer", &["L"], Deed::Use(Some(Tool::AddLayer))),
        command("remove-layer", "Remove a layer", &["K"], Deed::Use(Some(Tool::RemoveLayer))),
        command("erase", "Erase", &["Delete", "Backspace"], Deed::Use(Some(Tool::Erase))),
        command("undo", "Undo", &["Z", "Ctrl+Z"], Deed::Undo),
        command("redo", "Redo", &["Y", "Ctrl+Shift+Z"], Deed::Redo),
        command("play", "Play", &["P"], Deed::Play),
    ];

    fn label(self) -> &'static str {
        self.label
    }
}

impl Command for DesignCommand {
    fn id(self) -> &'static str {
        self.id
    }

    fn default_keys(self) -> &'static [&'static str] {
        self.keys
    }

    fn repeats(self) -> bool {
        matches!(self.deed, Deed::Step(_) | Deed::Undo | Deed::Redo)
    }
}

impl DesignCommand {
    /// Whether it works at the cursor, which shows while the board has the focus.
    pub fn uses_cursor(self) -> bool {
        matches!(self.deed, Deed::Step(_) | Deed::Use(_))
    }

    pub fn run(self, designer: Designer) {
        let ((tool, colour), cursor) = (designer.brush.get(), designer.cursor());
        let choose = |tool: Tool, colour: Colour| {
            designer.brush.set((tool, colour));
            designer
                .paint
                .announcer
                .say(format!("{}, {}", tool.label(), colour.word()));
        };
        match self.deed {
            Deed::Step(direction) => designer.point_at(cursor.step(direction).unwrap_or(cursor)),
            Deed::Use(own) => {
                designer.touch(own.unwrap_or(tool), cursor);
                designer.end_step();
            }
            Deed::NextTool => choose(after(tool, Tool::ALL), colour),
            Deed::NextColour => choose(tool, after(colour, &Colour::ALL)),
            Deed::Undo => designer.undo(),
            Deed::Redo => designer.redo(),
            Deed::Play => designer.play(),
        }
    }
}

/// The next in the list, going round.
fn after<T: Copy + PartialEq>(current: T, all: &[T]) -> T {
    let mut rest = all
        .iter()
        .copied()
        .cycle()
        .skip_while(|&other| other != current);
    rest.nth(1).unwrap_or(current)
}
