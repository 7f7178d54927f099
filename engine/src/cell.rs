//! Places on the board of either puzzle.

use serde::{Deserialize, Serialize};

use crate::Direction;

/// A place on a board, counted from 0 at the top left.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Cell {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub col: usize,
}

impl Cell {
    /// The cell in that row and column.
    pub fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The next cell that way, which may be past a board's bottom or right edge.
    pub fn step(self, direction: Direction) -> Option<Self> {
        let (down, right) = direction.offset();
        Some(Self::new(
            self.row.checked_add_signed(down)?,
            self.col.checked_add_signed(right)?,
        ))
    }

    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL
            .into_iter()
            .filter_map(move |way| self.step(way))
    }
}
