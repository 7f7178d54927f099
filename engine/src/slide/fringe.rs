//! Groups of tiles that a solver finishes together, for colouring them.

use super::{Cell, Size};

/// The fringe that a home cell is in, from 0: the top row, then the rest of the left column, and
/// so on inward. A rectangle's surplus rows or columns come first, one group each.
pub fn fringe(size: Size, home: Cell) -> usize {
    let side = size.cols().min(size.rows());
    let (extra_rows, extra_cols) = (size.rows() - side, size.cols() - side);
    match (
        home.row.checked_sub(extra_rows),
        home.col.checked_sub(extra_cols),
    ) {
        (None, _) => home.row,
        (_, None) => home.col,
        (Some(row), Some(col)) if row <= col => extra_rows + extra_cols + 2 * row,
        (_, Some(col)) => extra_rows + extra_cols + 2 * col + 1,
    }
}

/// How many fringes hold a tile.
pub fn fringe_count(size: Size) -> usize {
    size.cols() + size.rows() - 2
}
