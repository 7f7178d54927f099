//! The grids way to solve a large board: halve it, halve each half, and solve the small parts.

use super::{Cell, Size, fringe};

/// A part with no longer side than this is solved by its fringes.
const LONGEST_SOLVED: usize = 5;

/// A part of the board, and what is to be done with the tiles that belong there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridStep {
    corner: Cell,
    size: Size,
}

impl GridStep {
    /// The steps in the order of solving: the whole board, then each half with all its own steps.
    pub fn all(size: Size) -> Vec<Self> {
        let corner = Cell { row: 0, col: 0 };
        let (mut steps, mut waiting) = (Vec::new(), vec![Self { corner, size }]);
        while let Some(step) = waiting.pop() {
            steps.push(step);
            waiting.extend(step.halves().into_iter().flatten().rev());
        }
        steps
    }

    /// Whether its tiles are to be sorted into two halves, and not yet put in order.
    pub fn is_halved(self) -> bool {
        self.halves().is_some()
    }

    /// The half or the fringe of a home cell, from 0 to 8; `None` if it lies outside the part.
    pub fn group(self, home: Cell) -> Option<usize> {
        let within = self.within(home)?;
        Some(match self.halves() {
            Some([first, _]) => usize::from(first.within(home).is_none()),
            None => fringe(self.size, within),
        })
    }

    fn within(self, cell: Cell) -> Option<Cell> {
        let within = Cell {
            row: cell.row.checked_sub(self.corner.row)?,
            col: cell.col.checked_sub(self.corner.col)?,
        };
        self.size.index(within).map(|_| within)
    }

    /// The longer side is cut, and a square is cut into a top and a bottom.
    fn halves(self) -> Option<[Self; 2]> {
        let (Cell { row, col }, cols, rows) = (self.corner, self.size.cols(), self.size.rows());
        let part = |row, col, cols, rows| {
            let (corner, size) = (Cell { row, col }, Size::new(cols, rows).ok()?);
            Some(Self { corner, size })
        };
        let (left, top) = (cols.div_ceil(2), rows.div_ceil(2));
        match cols.max(rows) {
            ..=LONGEST_SOLVED => None,
            _ if cols > rows => Some([
                part(row, col, left, rows)?,
                part(row, col + left, cols - left, rows)?,
            ]),
            _ => Some([
                part(row, col, cols, top)?,
                part(row + top, col, cols, rows - top)?,
            ]),
        }
    }
}
