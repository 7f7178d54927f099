//! Paint in a session.

use serde::{Deserialize, Serialize};

use super::{Game, Place};
use crate::{
    Day,
    history::{Action, Change, Event, History, Millis},
    paint::{Board, Difficulty, Kind, Level, Move, Recipe, Shipped},
};

/// Changing this changes every day's puzzle, for some players before others.
const DAILY_SIDE: usize = 5;

/// Where a level came from, which decides what a win leads to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PaintOrigin {
    /// The catalogue's level of this id.
    Shipped(String),
    /// Somebody's link.
    Link,
    /// The player's own design.
    Designer,
    /// The generator.
    Endless,
    /// The puzzle that everyone gets on that day.
    Daily(Day),
}

/// A level and where it came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PaintPuzzle {
    /// Where it came from.
    pub origin: PaintOrigin,
    /// The level.
    pub level: Level,
}

impl PaintPuzzle {
    /// What makes a day's level.
    pub fn daily_recipe(day: Day) -> Recipe {
        Recipe {
            seed: day.seed(),
            height: DAILY_SIDE,
            width: DAILY_SIDE,
            difficulty: Difficulty::Medium,
            kinds: Kind::ALL.to_vec(),
        }
    }
}

impl From<&Shipped> for PaintPuzzle {
    fn from(shipped: &Shipped) -> Self {
        Self {
            origin: PaintOrigin::Shipped(shipped.id.to_owned()),
            level: shipped.level.clone(),
        }
    }
}

/// A game of Paint. Undo is free, and possible even after a win.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PaintGame {
    /// What it starts from.
    pub puzzle: PaintPuzzle,
    /// The log and the board.
    pub history: History<Board>,
}

impl PaintGame {
    /// The game before its first move.
    pub fn new(puzzle: PaintPuzzle) -> Self {
        Self {
            history: History::new(puzzle.level.board()),
            puzzle,
        }
    }
}

impl Game for PaintGame {
    type Move = Move;
    type Setup = PaintPuzzle;

    const HAS_CLOCK: bool = false;

    fn setup(&self, _clock: Millis) -> PaintPuzzle {
        self.puzzle.clone()
    }

    fn replay(puzzle: PaintPuzzle, log: &str) -> Option<(Self, Millis)> {
        let history = History::replay(puzzle.level.board(), log).ok()?;
        Some((Self { puzzle, history }, 0))
    }

    fn restarted(&self) -> Self {
        Self::new(self.puzzle.clone())
    }

    fn events(&self) -> &[Event<Move>] {
        self.history.events()
    }

    fn allows(&self, action: Action<Move>) -> bool {
        match action {
            Action::Move(played) => self.history.current().preview(played).is_some(),
            Action::Undo => self.history.can_undo(),
            Action::Redo => self.history.can_redo(),
            Action::Help => true,
            Action::Pause => false,
        }
    }

    fn apply(&mut self, event: Event<Move>) -> Option<Change<Move>> {
        self.history.apply(event)
    }

    fn counts(&self) -> bool {
        true
    }

    fn is_won(&self) -> bool {
        self.history.current().is_won()
    }

    fn moves(&self) -> usize {
        self.history.line().len()
    }

    fn is_helped(&self) -> bool {
        self.history.marks().helped
    }

    fn place(&self) -> Place {
        let PaintPuzzle { origin, level } = &self.puzzle;
        match origin {
            PaintOrigin::Shipped(id) => Place::named_after(id),
            PaintOrigin::Link => Place::named_after(&level.to_string()),
            PaintOrigin::Designer => Place::named_after(&format!("designer {level}")),
            PaintOrigin::Endless => Place::free(),
            PaintOrigin::Daily(day) => Place::daily(*day),
        }
    }

    fn day(&self) -> Option<Day> {
        match self.puzzle.origin {
            PaintOrigin::Daily(day) => Some(day),
            _ => None,
        }
    }

    fn start_text(&self) -> String {
        self.history.start().to_string()
    }

    fn is_shuffled(&self) -> bool {
        self.puzzle.origin == PaintOrigin::Endless
    }

    fn counts_tries(&self) -> bool {
        self.day().is_some()
    }

    fn win_ends_help(&self) -> bool {
        matches!(self.puzzle.origin, PaintOrigin::Shipped(_))
    }
}
