//! What can be wrong with level text, in words that a player can act on.

use super::MAX_TEXT_BYTES;
use crate::paint::{EditError, MAX_DOTS, TileError, Unplayable};

/// Why level text was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Line {line}: {fault}")]
pub struct TextError {
    /// Counted from 1.
    pub line: usize,
    /// The cause.
    pub fault: Fault,
}

/// The cause of a [`TextError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message describes its variant")]
pub enum Fault {
    #[error("The text is longer than the limit of {} KB.", MAX_TEXT_BYTES / 1024)]
    TooLong,
    #[error("A level starts with its height, width and goal colour, as in “3 3 B”.")]
    NoHeader,
    #[error("A number is missing: the {0}.")]
    MissingNumber(&'static str),
    #[error("The {0} must be a whole number, not “{1}”.")]
    NotANumber(&'static str, String),
    #[error("The {0} is missing.")]
    Missing(&'static str),
    #[error("Unknown colour “{0}”. The colours are R, G, B, Y, P and O.")]
    UnknownColour(String),
    #[error("Unknown kind “{0}”. The kinds are M, I, W, P, L, ICE and DOT.")]
    UnknownKind(String),
    #[error(
        "Row {row}, column {column} is off the board, which is {height}×{width} and counts from 0."
    )]
    OffBoard {
        row: usize,
        column: usize,
        height: usize,
        width: usize,
    },
    #[error("The cell at row {0}, column {1} is given twice.")]
    CellTwice(usize, usize),
    #[error("The {0} is given twice.")]
    Twice(&'static str),
    #[error("A mobile tile (M) takes 1 to {MAX_DOTS} dots.")]
    MobileDots,
    #[error("An immobile tile (I) takes no dots. Use M for a tile with dots.")]
    ImmobileDots,
    #[error("A quotation mark is not closed.")]
    OpenQuote,
    #[error(transparent)]
    Tile(#[from] TileError),
    #[error(transparent)]
    Edit(#[from] EditError),
    #[error(transparent)]
    Unplayable(#[from] Unplayable),
}
