//! A board's geometry, with cells as indices in reading order.

use crate::{
    Direction,
    slide::{Board, Cell, GAP, Size},
};

/// The cell whose tile would slide that way into the gap, if there is one.
pub(super) fn source(size: Size, gap: usize, direction: Direction) -> Option<usize> {
    size.index(size.step(size.cell(gap), direction.opposite(), 1)?)
}

/// The [`source`]s of every cell, in the order of [`Direction::ALL`].
pub(super) fn sources(size: Size) -> Vec<[Option<u8>; 4]> {
    let around = |gap| Direction::ALL.map(|way| source(size, gap, way).map(|cell| cell as u8));
    (0..size.area()).map(around).collect()
}

/// Where the board's gap is.
pub(super) fn gap(board: &Board) -> usize {
    board.gap().row * board.size().cols() + board.gap().col
}

/// The steps from one cell to another.
pub(super) fn distance(from: Cell, to: Cell) -> usize {
    from.row.abs_diff(to.row) + from.col.abs_diff(to.col)
}

/// The moves needed if tiles could pass through each other. Every solution has the same parity.
pub(super) fn manhattan(board: &Board) -> usize {
    let cells = board.tiles().iter().enumerate();
    cells
        .filter(|&(_, &tile)| tile != GAP)
        .map(|(cell, &tile)| distance(board.size().cell(cell), board.home(tile)))
        .sum()
}
