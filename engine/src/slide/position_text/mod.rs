//! A board as text. One form is written, `1 2 3/4 5 6/7 8 0`, and many are read.
//!
//! `lines` finds the rows among titles and frames, `row` cuts each into cells, and `grid` makes a
//! board of them. A text with no rows may still be a `scramble`.

mod error;
mod grid;
mod lines;
mod link;
mod row;
mod scramble;

use std::{fmt, str::FromStr};

use super::{Board, Moves, Size};
pub use error::PositionError;
pub(super) use grid::Grid;

impl Board {
    /// The longest text that is read, in bytes.
    pub const MAX_TEXT: usize = 1 << 20;

    /// Reads all that [`from_str`](Self::from_str) does, and also a scramble, which does not say
    /// what size it is for and so is played on the ordered board of this one.
    ///
    /// ```
    /// use tilework_engine::slide::Board;
    ///
    /// let board = Board::read("D R2", "3x3".parse()?)?;
    /// assert_eq!(board.to_string(), "1 2 3/0 4 5/7 8 6");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read(text: &str, scramble_size: Size) -> Result<Self, PositionError> {
        read(text, Some(scramble_size))
    }
}

/// Reads a grid of numbers, a square board on one line, a Tatham game ID or a link to a position.
impl FromStr for Board {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        read(text, None)
    }
}

fn read(text: &str, scramble_size: Option<Size>) -> Result<Board, PositionError> {
    match content(text)? {
        Content::Grid(grid) => Ok(grid.board()?),
        Content::Scramble(moves) => {
            scramble::play(&moves, scramble_size.ok_or(PositionError::NoSize)?)
        }
    }
}

enum Content {
    Grid(Grid),
    Scramble(Moves),
}

fn content(text: &str) -> Result<Content, PositionError> {
    if text.len() > Board::MAX_TEXT {
        return Err(PositionError::TooLong);
    }
    let text = lines::plain(link::position_in(text)?.as_deref().unwrap_or(text));
    let lines = lines::split(&text);
    if !lines.iter().any(lines::Line::is_all_cells) {
        if lines.iter().any(lines::Line::is_seed) {
            return Err(PositionError::Seed);
        }
        if let Some(moves) = scramble::find(&lines)? {
            return Ok(Content::Scramble(moves));
        }
    }
    grid::read(lines::without_titles(&lines)).map(Content::Grid)
}

impl Grid {
    pub(super) fn read(text: &str) -> Result<Self, PositionError> {
        match content(text)? {
            Content::Grid(grid) => Ok(grid),
            Content::Scramble(_) => Err(PositionError::NoSize),
        }
    }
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

crate::text::stored_as_text!(Board);
