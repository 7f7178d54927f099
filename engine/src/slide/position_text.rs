//! A board as text: `1 2 3/4 5 6/7 8 0`.

use std::{fmt, str::FromStr};

use super::{Board, BoardError, Size, SizeError};
use crate::text::{excerpt, trimmed};

/// The longest text that is read, in bytes.
const MAX_TEXT: usize = 1 << 20;

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text is past the limit.
    #[error("The text is longer than the limit of 1 MB.")]
    TooLong,
    /// There is nothing to read.
    #[error("There is no position in the text.")]
    Empty,
    /// A word is neither a tile nor the gap.
    #[error("“{1}” in row {0} is not a tile's number.")]
    NotATile(usize, String),
    /// The rows differ in length.
    #[error("Row {row} has {found} cells where {expected} were expected.")]
    UnevenRow {
        /// The odd row, from 1.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of the others.
        expected: usize,
    },
    /// No board has this shape.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The numbers are not a solvable board.
    #[error(transparent)]
    Board(#[from] BoardError),
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, tile) in self.tiles().iter().enumerate() {
            let separator = match index % self.size().cols() {
                _ if index == 0 => "",
                0 => "/",
                _ => " ",
            };
            write!(formatter, "{separator}{tile}")?;
        }
        Ok(())
    }
}

impl FromStr for Board {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        if text.len() > MAX_TEXT {
            return Err(PositionError::TooLong);
        }
        let text = trimmed(text);
        if text.is_empty() {
            return Err(PositionError::Empty);
        }
        let rows: Vec<Vec<&str>> = text
            .split('/')
            .map(|row| row.split_whitespace().collect())
            .collect();
        let expected = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut numbers = Vec::new();
        for (words, row) in rows.iter().zip(1..) {
            for word in words {
                let number = word.parse();
                numbers.push(number.map_err(|_| PositionError::NotATile(row, excerpt(word)))?);
            }
            let found = words.len();
            if found != expected {
                return Err(PositionError::UnevenRow {
                    row,
                    found,
                    expected,
                });
            }
        }
        Ok(Self::new(Size::new(expected, rows.len())?, &numbers)?)
    }
}

impl TryFrom<String> for Board {
    type Error = PositionError;

    fn try_from(text: String) -> Result<Self, PositionError> {
        text.parse()
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_string()
    }
}
