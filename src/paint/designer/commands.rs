//! What the keyboard can do in the designer.

use leptos::{html, prelude::*};
use tilework_engine::{
    Direction::{self, Down, Left, Right, Up},
    paint::Colour,
};

use super::{state::Designer, tool::Tool};
use crate::{
    game::commands::{Command, REDO, UNDO, movement, once},
    text::{list, msg},
    ui::Choice,
};

/// What the commands act on.
#[derive(Clone, Copy)]
pub struct Page {
    pub designer: Designer,
    pub grid: NodeRef<html::Div>,
}

#[rustfmt::skip]
pub const COMMANDS: &[Command<Page>] = &[
    (movement(Up, msg!("paint.key.up")), |page| page.step(Up)),
    (movement(Down, msg!("paint.key.down")), |page| page.step(Down)),
    (movement(Left, msg!("paint.key.left")), |page| page.step(Left)),
    (movement(Right, msg!("paint.key.right")), |page| page.step(Right)),
    (once("use", msg!("designer.key.use"), &["Space", "Enter"]), |page| page.apply(page.designer.brush.get().0)),
    (once("tool", msg!("designer.key.tool"), &["T"]), |page| page.choose(after, |colour| colour)),
    (once("colour", msg!("designer.key.colour"), &["C"]), |page| page.choose(|tool| tool, after)),
    (once("add-dot", msg!("designer.key.add-dot"), &["+", "="]), |page| page.apply(Tool::AddDot)),
    (once("remove-dot", msg!("designer.key.remove-dot"), &["-"]), |page| page.apply(Tool::RemoveDot)),
    (once("add-layer", msg!("designer.key.add-layer"), &["L"]), |page| page.apply(Tool::AddLayer)),
    (once("remove-layer", msg!("designer.key.remove-layer"), &["K"]), |page| page.apply(Tool::RemoveLayer)),
    (once("erase", msg!("tool.erase"), &["Delete", "Backspace"]), |page| page.apply(Tool::Erase)),
    (UNDO, |page| page.designer.undo()),
    (REDO, |page| page.designer.redo()),
    (once("play", msg!("action.play"), &["P"]), |page| page.designer.play()),
];

impl Page {
    fn step(self, direction: Direction) {
        self.show_cursor();
        let cursor = self.designer.cursor();
        self.designer
            .point_at(cursor.step(direction).unwrap_or(cursor));
    }

    fn apply(self, tool: Tool) {
        self.show_cursor();
        self.designer.touch(tool, self.designer.cursor());
        self.designer.end_step();
    }

    fn choose(self, tool: fn(Tool) -> Tool, colour: fn(Colour) -> Colour) {
        let Designer {
            brush, services, ..
        } = self.designer;
        let (tool, colour) = (tool(brush.get().0), colour(brush.get().1));
        brush.set((tool, colour));
        services
            .announcer
            .say(list(&[tool.label(), colour.label()]));
    }

    fn show_cursor(self) {
        self.grid.get().map(|grid| grid.focus());
    }
}

/// The next in the list, going round.
fn after<T: Choice>(current: T) -> T {
    let mut rest = T::all().cycle().skip_while(|&other| other != current);
    rest.nth(1).unwrap_or(current)
}
