//! The ways to play Slide, and the categories that scores are kept in.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Difficulty, Size};

/// A way to play.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mode {
    /// One board against the clock.
    #[default]
    Classic,
    /// Three boards on one clock.
    Marathon3,
    /// Five boards on one clock.
    Marathon5,
    /// Ten boards on one clock.
    Marathon10,
    /// Every size from the chosen one down to 2×2, on one clock.
    Relay,
    /// The tiles go blank at the first move.
    Blindfold,
    /// No clock, and an undone move is not counted.
    FewestMoves,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::Marathon3,
        Self::Marathon5,
        Self::Marathon10,
        Self::Relay,
        Self::Blindfold,
        Self::FewestMoves,
    ];

    /// What players call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Marathon3 => "Marathon of 3",
            Self::Marathon5 => "Marathon of 5",
            Self::Marathon10 => "Marathon of 10",
            Self::Relay => "Relay",
            Self::Blindfold => "Blindfold",
            Self::FewestMoves => "Fewest moves",
        }
    }

    /// Whether time is part of the score.
    pub fn is_timed(self) -> bool {
        self != Self::FewestMoves
    }

    /// The size of each board after the first.
    pub(super) fn later_sizes(self, first: Size) -> Vec<Size> {
        match self {
            Self::Marathon3 => vec![first; 2],
            Self::Marathon5 => vec![first; 4],
            Self::Marathon10 => vec![first; 9],
            Self::Relay => std::iter::successors(smaller(first), |&size| smaller(size)).collect(),
            Self::Classic | Self::Blindfold | Self::FewestMoves => Vec::new(),
        }
    }
}

/// One less each way, where a side can shrink.
fn smaller(size: Size) -> Option<Size> {
    let shrink = |side: usize| (side - 1).max(*Size::SIDES.start());
    let smaller = Size::new(shrink(size.cols()), shrink(size.rows()));
    smaller.ok().filter(|&smaller| smaller != size)
}

/// Games whose scores can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Category {
    /// The size of the first board.
    pub size: Size,
    /// How each board is shuffled.
    pub difficulty: Difficulty,
    /// The way it is played.
    pub mode: Mode,
}

impl fmt::Display for Category {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}, {}", self.size, self.difficulty.name())?;
        match self.mode {
            Mode::Classic => Ok(()),
            mode => write!(formatter, ", {}", mode.name()),
        }
    }
}
