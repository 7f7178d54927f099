//! What a key can do. Each page has a table of commands.

use tilework_engine::Direction;

use crate::text::{Message, msg};

/// A shortcut, and what it does to the page `P`.
pub type Command<P> = (Shortcut, fn(P));

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shortcut {
    /// What the stored bindings call it.
    pub(super) id: &'static str,
    pub(super) label: Message,
    /// Its usual keys. Rebinding replaces the first, and leaves the others.
    pub(super) keys: &'static [&'static str],
    /// Whether holding the key does it again and again.
    pub(super) repeats: bool,
    /// Whether its keys go by their place on the keyboard, not by what is printed on them.
    pub(super) by_place: bool,
}

pub const UNDO: Shortcut = once("undo", msg!("action.undo"), &["Z", "Ctrl+Z"]).repeating();
pub const REDO: Shortcut = once("redo", msg!("action.redo"), &["Y", "Ctrl+Shift+Z"]).repeating();
pub const RESTART: Shortcut = once("restart", msg!("action.restart"), &["R"]);
pub const HINT: Shortcut = once("hint", msg!("action.hint"), &["H"]);
pub const HELP: Shortcut = once("help", msg!("action.help"), &["?"]);

pub const fn once(id: &'static str, label: Message, keys: &'static [&'static str]) -> Shortcut {
    Shortcut {
        id,
        label,
        keys,
        repeats: false,
        by_place: false,
    }
}

pub const fn movement(direction: Direction, label: Message) -> Shortcut {
    let (id, keys): (_, &[_]) = match direction {
        Direction::Up => ("up", &["W", "↑"]),
        Direction::Down => ("down", &["S", "↓"]),
        Direction::Left => ("left", &["A", "←"]),
        Direction::Right => ("right", &["D", "→"]),
    };
    Shortcut {
        by_place: true,
        ..once(id, label, keys).repeating()
    }
}

impl Shortcut {
    pub const fn repeating(self) -> Self {
        Self {
            repeats: true,
            ..self
        }
    }
}

/// The commands of a puzzle that stands alone: moving, Undo and Redo, those of these ids, and perhaps Hint.
pub fn basic<P>(all: &[Command<P>], ids: &[&str], has_hints: bool) -> Vec<Command<P>> {
    let is_basic = |it: &Shortcut| {
        it.by_place
            || [UNDO, REDO].contains(it)
            || ids.contains(&it.id)
            || (has_hints && *it == HINT)
    };
    all.iter().filter(|it| is_basic(&it.0)).copied().collect()
}
