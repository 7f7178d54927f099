//! What each flaw of a position costs in a beam's ranking. The figures come from measurement.

use crate::{Random, slide::Cell};

#[derive(Clone, Copy)]
pub struct Weights {
    /// A step between a wanted tile and its home.
    wanted_step: i32,
    /// Two wanted tiles that are in their home line but must pass each other.
    pub conflict: i32,
    /// A step between the gap and the nearest wanted tile that is not home.
    pub gap_step: i32,
}

impl Weights {
    /// Weights for a stage, varied a little so that a second attempt goes another way.
    pub fn new(wants_every_tile: bool, random: &mut Random) -> Self {
        let mut between =
            |low: i32, high: i32| low + random.below((high - low + 1) as usize) as i32;
        Self {
            wanted_step: if wants_every_tile {
                between(4, 8)
            } else {
                between(11, 15)
            },
            conflict: between(16, 22),
            gap_step: between(5, 8),
        }
    }

    /// The cost of a tile in a cell. The squares bring the furthest tiles in first, so that none
    /// is left to cross a finished board; and tiles that are not wanted yet drift homeward too.
    pub fn of_tile(self, is_wanted: bool, cell: Cell, home: Cell) -> i32 {
        let (down, across) = (
            cell.row.abs_diff(home.row) as i32,
            cell.col.abs_diff(home.col) as i32,
        );
        let step = if is_wanted { self.wanted_step } else { 2 };
        step * (down + across) + 2 * (down * down + across * across)
    }
}
