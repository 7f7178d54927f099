//! Why a text is not a position, in words that a player can act on.

use crate::slide::{BoardError, MovesError, Size, SizeError};

/// Why a text is not a position. Rows and moves count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text is past the limit.
    #[error("The text is longer than the limit of 1 MB.")]
    TooLong,
    /// There is nothing to read.
    #[error("There is no position in the text. One looks like 1 2 3/4 5 6/7 0 8.")]
    Empty,
    /// A word is neither a tile nor the gap.
    #[error("“{1}” in row {0} is not a tile's number.")]
    NotATile(usize, String),
    /// A row differs in length from most of the others.
    #[error(
        "Row {row} is too {}: it should have {expected} cells, and has {found}.",
        if .found < .expected { "short" } else { "long" }
    )]
    UnevenRow {
        /// The odd row.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of the others.
        expected: usize,
    },
    /// This row lacks one cell and the board lacks its gap, but nothing marks the place.
    #[error("Row {0} is one cell short. If the gap is in that row, write 0 to show where.")]
    UnmarkedGap(usize),
    /// A plain list of this many numbers does not say how long a row is.
    #[error(
        "A list of {0} cells makes no square board, so its shape is unclear. Put each row on a \
         line of its own, with 0 for the gap."
    )]
    NoShape(usize),
    /// A Tatham ID that names a seed.
    #[error(
        "An ID with # holds a seed for Simon Tatham's generator, which Tilework can't reproduce. \
         Copy the game ID that has a colon instead."
    )]
    Seed,
    /// A link to Slide that names no position.
    #[error("The link holds no position.")]
    EmptyLink,
    /// A scramble, where there is no board to play it on.
    #[error("The text is a scramble, which does not say what size of board it is for.")]
    NoSize,
    /// A numbered list of scrambles.
    #[error("The text holds several scrambles. Give one at a time.")]
    SeveralScrambles,
    /// A move takes the gap past the corner that it started in, so no board allows it.
    #[error("Move {0} of the scramble, {1}, is not possible: it runs off the board.")]
    IllegalMove(usize, char),
    /// A move needs a larger board.
    #[error(
        "Move {0} of the scramble, {1}, is not possible on a {2} board. If it is for a larger \
         size, choose that size first."
    )]
    NoRoom(usize, char, Size),
    /// A scramble is misspelled.
    #[error(transparent)]
    Moves(#[from] MovesError),
    /// No board has this shape.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The numbers are not a solvable board.
    #[error(transparent)]
    Board(#[from] BoardError),
}
