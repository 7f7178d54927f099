//! One go at a level: the level, where it came from, and the log of what was done.

use serde::{Deserialize, Serialize};
use tilework_engine::{
    Day,
    history::{Event, History},
    paint::{Board, Level, Move, Shipped},
};

use crate::platform::{
    chance,
    game_slot::{Resumable, Stake},
};

/// Where a level came from, which decides what a win leads to.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// The catalogue's level of this id.
    Shipped(String),
    Link,
    Designer,
    Endless,
    Daily(Day),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub origin: Origin,
    pub level: Level,
}

impl From<&Shipped> for Puzzle {
    fn from(shipped: &Shipped) -> Self {
        Self {
            origin: Origin::Shipped(shipped.id.to_owned()),
            level: shipped.level.clone(),
        }
    }
}

#[derive(Clone)]
pub struct Attempt {
    id: String,
    pub puzzle: Puzzle,
    pub history: History<Board>,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            id: chance::unique_id(),
            history: History::new(puzzle.level.board()),
            puzzle,
        }
    }

    /// Undo is free, so only the moves that stand are counted.
    pub fn moves(&self) -> usize {
        self.history.line().len()
    }

    pub fn is_helped(&self) -> bool {
        self.history.marks().helped
    }
}

impl Resumable for Attempt {
    type Header = Puzzle;
    type Move = Move;

    fn id(&self) -> &str {
        &self.id
    }

    fn header(&self) -> Puzzle {
        self.puzzle.clone()
    }

    fn events(&self) -> &[Event<Move>] {
        self.history.events()
    }

    fn stake(&self) -> Stake {
        match &self.history {
            history if history.current().is_won() => Stake::Nothing,
            history if history.events().is_empty() => Stake::Dealt,
            _ => Stake::UnderWay,
        }
    }

    fn resume(id: String, puzzle: Puzzle, log: &str) -> Option<Self> {
        let history = History::replay(puzzle.level.board(), log).ok()?;
        Some(Self {
            id,
            puzzle,
            history,
        })
    }
}
