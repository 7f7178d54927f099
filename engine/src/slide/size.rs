//! The shape of a board, and places on it.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Cell, Direction, text::excerpt};

/// A board's width and height. As text the width comes first: `5x3` has five columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    cols: u8,
    rows: u8,
}

/// Why there is no such size.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// A side is too short or too long.
    #[error("A board is 2 to 16 tiles each way, and this one is {cols} wide and {rows} tall.")]
    OutOfRange {
        /// The width asked for.
        cols: usize,
        /// The height asked for.
        rows: usize,
    },
    /// The text is not two numbers with an `x` between.
    #[error("“{0}” is not a size such as 4x4.")]
    Unreadable(String),
}

impl Size {
    /// The lengths that a side can have. Any longer, and a tile or a cell would not fit a byte.
    pub const SIDES: RangeInclusive<usize> = 2..=16;
    /// The fifteen puzzle.
    pub const CLASSIC: Self = Self { cols: 4, rows: 4 };

    /// The size with this width and height.
    pub fn new(cols: usize, rows: usize) -> Result<Self, SizeError> {
        if !Self::SIDES.contains(&cols) || !Self::SIDES.contains(&rows) {
            return Err(SizeError::OutOfRange { cols, rows });
        }
        Ok(Self {
            cols: cols as u8,
            rows: rows as u8,
        })
    }

    /// Every size, narrowest first.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::SIDES.flat_map(|cols| Self::SIDES.filter_map(move |rows| Self::new(cols, rows).ok()))
    }

    /// The width.
    pub fn cols(self) -> usize {
        self.cols.into()
    }

    /// The height.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of cells, the gap's included.
    pub fn area(self) -> usize {
        self.cols() * self.rows()
    }

    /// The cell at this place in reading order.
    pub fn cell(self, index: usize) -> Cell {
        Cell {
            row: index / self.cols(),
            col: index % self.cols(),
        }
    }

    /// The cell's place in reading order, if it is on the board.
    pub fn index(self, cell: Cell) -> Option<usize> {
        (cell.row < self.rows() && cell.col < self.cols())
            .then(|| cell.row * self.cols() + cell.col)
    }

    /// The cell some steps away, if it is on the board.
    pub fn step(self, from: Cell, direction: Direction, steps: u8) -> Option<Cell> {
        let (down, right) = direction.offset();
        let cell = Cell {
            row: from.row.checked_add_signed(down * isize::from(steps))?,
            col: from.col.checked_add_signed(right * isize::from(steps))?,
        };
        self.index(cell).map(|_| cell)
    }
}

/// `4×4` for people; the alternate form, `{:#}`, is `4x4` for links and files.
impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let times = if formatter.alternate() { 'x' } else { '×' };
        write!(formatter, "{}{times}{}", self.cols, self.rows)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let side = |side: &str| side.trim().parse().ok();
        let (cols, rows) = text
            .split_once(['x', 'X', '×'])
            .and_then(|(cols, rows)| side(cols).zip(side(rows)))
            .ok_or_else(|| SizeError::Unreadable(excerpt(text)))?;
        Self::new(cols, rows)
    }
}

impl TryFrom<String> for Size {
    type Error = SizeError;

    fn try_from(text: String) -> Result<Self, SizeError> {
        text.parse()
    }
}

impl From<Size> for String {
    fn from(size: Size) -> Self {
        format!("{size:#}")
    }
}
