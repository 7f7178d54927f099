//! Where a pointer is on a board.
//!
//! Boards ask this rather than the event's target, because the browser hit-tests tiles where they
//! are in mid-flight.

use web_sys::{DomRect, MouseEvent};

/// A place measured in cells from the board's top left corner; it may be off the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridPoint {
    pub row: f64,
    pub col: f64,
}

impl GridPoint {
    pub fn of(event: &MouseEvent, board: &DomRect, rows: usize, cols: usize) -> Self {
        Self {
            row: (f64::from(event.client_y()) - board.top()) / board.height() * rows as f64,
            col: (f64::from(event.client_x()) - board.left()) / board.width() * cols as f64,
        }
    }

    /// The row and column that it is in, unless it is above the board or to its left.
    pub fn cell(self) -> Option<(usize, usize)> {
        (self.row >= 0.0 && self.col >= 0.0).then_some((self.row as usize, self.col as usize))
    }
}
