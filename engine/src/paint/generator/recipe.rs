//! What a generated level is asked to be.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::paint::{Draft, Floor};

/// How hard a generated level is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Difficulty {
    /// About four moves, with dots to spare.
    Easy,
    /// About seven moves.
    Medium,
    /// About ten moves, which random play all but never finds.
    Hard,
}

impl Difficulty {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub(super) fn par(self) -> usize {
        [4, 7, 10][self as usize]
    }

    pub(super) fn colours(self) -> usize {
        [3, 3, 4][self as usize]
    }

    /// The dots that a shortest solution should leave unspent.
    pub(super) fn unspent_dots(self) -> usize {
        [2, 1, 1][self as usize]
    }

    /// The nodes to spend on one level.
    pub(super) fn effort(self) -> u64 {
        [400_000, 800_000, 1_100_000][self as usize]
    }
}

/// A kind of piece beyond plain tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Kind {
    Wall,
    NestedTile,
    Painter,
    LastingPainter,
    Ice,
    SpareDot,
}

impl Kind {
    /// In the order that the chapters bring them in.
    pub const ALL: [Self; 6] = [
        Self::Wall,
        Self::NestedTile,
        Self::Painter,
        Self::LastingPainter,
        Self::Ice,
        Self::SpareDot,
    ];

    /// Whether the level has such a piece.
    pub fn is_in(self, level: &Draft) -> bool {
        level.cells().any(|cell| match self {
            Self::NestedTile => level.tile(cell).is_some_and(|it| it.layers().len() > 1),
            _ => Self::of(level.floor(cell)) == Some(self),
        })
    }

    pub(super) fn of(floor: Floor) -> Option<Self> {
        match floor {
            Floor::Plain => None,
            Floor::Wall => Some(Self::Wall),
            Floor::Painter(_) => Some(Self::Painter),
            Floor::LastingPainter(_) => Some(Self::LastingPainter),
            Floor::Ice => Some(Self::Ice),
            Floor::SpareDot => Some(Self::SpareDot),
        }
    }
}

/// All that a generated level depends on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    /// Any number.
    pub seed: u64,
    /// The rows, brought within [`SIDES`](Self::SIDES).
    pub height: usize,
    /// The columns, brought within [`SIDES`](Self::SIDES).
    pub width: usize,
    /// How hard.
    pub difficulty: Difficulty,
    /// The kinds allowed, in any order. A level uses up to three of them.
    pub kinds: Vec<Kind>,
}

impl Recipe {
    /// The heights and widths that the generator makes.
    pub const SIDES: RangeInclusive<usize> = 3..=7;

    pub(super) fn size(&self) -> (usize, usize) {
        let fit = |side: usize| side.clamp(*Self::SIDES.start(), *Self::SIDES.end());
        (fit(self.height), fit(self.width))
    }
}
