//! Positions to look at or to solve from.

use super::{Board, Cell, GAP, Size};
use crate::Direction;

/// A built-in position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// The highest tile first.
    Reversed,
    /// In order down each column.
    Columns,
    /// In order clockwise, from the rim inward.
    Spiral,
    /// One of the two 3×3 positions that need 31 moves, the most possible.
    Hardest3x3,
    /// One of the seventeen 4×4 positions that need 80 moves, the most possible.
    Hardest4x4,
}

impl Pattern {
    /// Every pattern.
    pub const ALL: &[Self] = &[
        Self::Reversed,
        Self::Columns,
        Self::Spiral,
        Self::Hardest3x3,
        Self::Hardest4x4,
    ];

    /// What players call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Reversed => "Reversed",
            Self::Columns => "Columns",
            Self::Spiral => "Spiral",
            Self::Hardest3x3 => "Hardest 3×3",
            Self::Hardest4x4 => "Hardest 4×4",
        }
    }

    /// The pattern at this size, or at its own if it has one. Where the pure pattern can't be
    /// solved, the two highest tiles change places; `None` if that leaves the board in order.
    pub fn board(self, size: Size) -> Option<Board> {
        let (last, rows) = (size.area() - 1, size.rows());
        let path: Vec<usize> = match self {
            Self::Reversed => (0..last).rev().collect(),
            Self::Columns => (0..last)
                .map(|step| step % rows * size.cols() + step / rows)
                .collect(),
            Self::Spiral => spiral(size),
            Self::Hardest3x3 => return "8 6 7/2 5 4/3 0 1".parse().ok(),
            Self::Hardest4x4 => return "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1".parse().ok(),
        };
        let mut numbers = vec![usize::from(GAP); size.area()];
        for (&index, tile) in path.iter().zip(1..=last) {
            numbers[index] = tile;
        }
        let board = Board::new(size, &numbers).or_else(|_| {
            numbers.swap(path[last - 2], path[last - 1]);
            Board::new(size, &numbers)
        });
        board.ok().filter(|board| !board.is_solved())
    }
}

/// Every cell's place in reading order, turning right whenever the way is barred.
pub(super) fn spiral(size: Size) -> Vec<usize> {
    use Direction::{Down, Left, Right, Up};
    let (mut path, mut cell) = (vec![0], Cell::default());
    for way in [Right, Down, Left, Up]
        .into_iter()
        .cycle()
        .take(size.area())
    {
        while let Some(index) = size.step(cell, way, 1).and_then(|next| size.index(next))
            && !path.contains(&index)
        {
            path.push(index);
            cell = size.cell(index);
        }
    }
    path
}
