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
    /// 25 boards on one clock.
    Marathon25,
    /// 42 boards on one clock.
    Marathon42,
    /// 100 boards on one clock.
    Marathon100,
    /// Every width from the chosen one down to 2, on one clock.
    WidthRelay,
    /// Every height from the chosen one down to 2, on one clock.
    HeightRelay,
}

impl Mode {
    /// Every mode. The names of stored games depend on this order.
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::Marathon3,
        Self::Marathon5,
        Self::Marathon10,
        Self::Relay,
        Self::Blindfold,
        Self::FewestMoves,
        Self::Marathon25,
        Self::Marathon42,
        Self::Marathon100,
        Self::WidthRelay,
        Self::HeightRelay,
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
            Self::Marathon25 => "Marathon of 25",
            Self::Marathon42 => "Marathon of 42",
            Self::Marathon100 => "Marathon of 100",
            Self::WidthRelay => "Width relay",
            Self::HeightRelay => "Height relay",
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
            Self::Marathon25 => vec![first; 24],
            Self::Marathon42 => vec![first; 41],
            Self::Marathon100 => vec![first; 99],
            Self::Relay => shrinking(first, 1, 1),
            Self::WidthRelay => shrinking(first, 1, 0),
            Self::HeightRelay => shrinking(first, 0, 1),
            Self::Classic | Self::Blindfold | Self::FewestMoves => Vec::new(),
        }
    }
}

/// Each has so many columns and rows fewer than the one before, for as long as a side can shrink.
fn shrinking(first: Size, cols: usize, rows: usize) -> Vec<Size> {
    let smaller = |&size: &Size| {
        let shrink = |side: usize, by: usize| (side - by).max(*Size::SIDES.start());
        let smaller = Size::new(shrink(size.cols(), cols), shrink(size.rows(), rows));
        smaller.ok().filter(|&smaller| smaller != size)
    };
    std::iter::successors(smaller(&first), smaller).collect()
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
