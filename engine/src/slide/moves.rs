//! Slides, and the notation for a sequence of them: `U2RD3`.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Size;
use crate::{Direction, history::MoveCode};

/// One slide of one or more tiles. The direction is the way the tiles go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    direction: Direction,
    tiles: u8,
}

impl Move {
    /// A slide of this many tiles, if any board has room for it.
    pub fn new(direction: Direction, tiles: usize) -> Option<Self> {
        (1..*Size::SIDES.end()).contains(&tiles).then_some(Self {
            direction,
            tiles: tiles as u8,
        })
    }

    /// A slide of one tile.
    pub fn single(direction: Direction) -> Self {
        Self {
            direction,
            tiles: 1,
        }
    }

    /// The way the tiles go.
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// How many tiles go.
    pub fn tiles(self) -> usize {
        self.tiles.into()
    }

    /// The slide that undoes this one.
    pub fn reversed(self) -> Self {
        Self {
            direction: self.direction.opposite(),
            ..self
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.tiles {
            1 => write!(formatter, "{}", self.direction.letter()),
            tiles => write!(formatter, "{}{tiles}", self.direction.letter()),
        }
    }
}

impl MoveCode for Move {
    fn write_code(&self, text: &mut String) {
        text.push(self.direction.letter());
        if self.tiles > 9 {
            text.push(char::from(b'0' + self.tiles / 10));
        }
        if self.tiles > 1 {
            text.push(char::from(b'0' + self.tiles % 10));
        }
    }

    fn from_code(code: &str) -> Option<Self> {
        let mut letters = code.chars();
        let direction = Direction::from_letter(letters.next()?)?;
        match letters.as_str() {
            "" => Some(Self::single(direction)),
            count => Self::new(direction, count.parse().ok()?),
        }
    }
}

/// A sequence of single-tile moves, such as a solution.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Moves(Vec<Direction>);

/// Why a text is not a sequence of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MovesError {
    /// The text is past the limit.
    #[error("The moves are longer than the limit of 1 MB.")]
    TooLong,
    /// The character is no direction, count or separator.
    #[error("“{0}” is not a move: moves are U, D, L and R, each with an optional count.")]
    Unknown(char),
    /// No board has room for the count.
    #[error("The count after {0} must be from 1 to 15.")]
    BadCount(char),
}

impl Moves {
    /// The longest text that is read, in bytes.
    pub const MAX_TEXT: usize = 1 << 20;

    /// The steps, less every pair in which one undoes the other.
    pub(super) fn without_reversals(steps: impl IntoIterator<Item = Direction>) -> Self {
        let mut kept = Vec::new();
        for step in steps {
            if kept.pop_if(|last| *last == step.opposite()).is_none() {
                kept.push(step);
            }
        }
        Self(kept)
    }

    /// The way each tile goes, one tile at a time.
    pub fn steps(&self) -> &[Direction] {
        &self.0
    }

    /// The length in single-tile moves.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there is nothing to do.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The slides: neighbouring steps in one direction count as one.
    pub fn iter(&self) -> impl Iterator<Item = Move> {
        self.0
            .chunk_by(PartialEq::eq)
            .flat_map(|run| run.chunks(Size::SIDES.end() - 1))
            .filter_map(|run| Move::new(run[0], run.len()))
    }
}

impl FromIterator<Direction> for Moves {
    fn from_iter<I: IntoIterator<Item = Direction>>(steps: I) -> Self {
        Self(steps.into_iter().collect())
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|slide| slide.fmt(formatter))
    }
}

impl FromStr for Moves {
    type Err = MovesError;

    fn from_str(text: &str) -> Result<Self, MovesError> {
        if text.len() > Self::MAX_TEXT {
            return Err(MovesError::TooLong);
        }
        let is_separator = |letter: char| letter.is_whitespace() || ",;\u{feff}".contains(letter);
        let mut steps = Vec::new();
        let mut rest = text.trim_start_matches(is_separator);
        while let Some(letter) = rest.chars().next() {
            let direction = read_direction(letter).ok_or(MovesError::Unknown(letter))?;
            let tail = &rest[letter.len_utf8()..];
            let after = tail.trim_start_matches(|digit: char| digit.is_ascii_digit());
            let slide = match &tail[..tail.len() - after.len()] {
                "" => Some(Move::single(direction)),
                count => count
                    .parse()
                    .ok()
                    .and_then(|count| Move::new(direction, count)),
            };
            let slide = slide.ok_or(MovesError::BadCount(letter))?;
            steps.extend(std::iter::repeat_n(direction, slide.tiles()));
            rest = after.trim_start_matches(is_separator);
        }
        Ok(Self(steps))
    }
}

/// A letter, one of csTimer's half-width arrows, or the ordinary arrow that it normalises to.
pub(super) fn read_direction(letter: char) -> Option<Direction> {
    match letter {
        '\u{ffea}' | '↑' => Some(Direction::Up),
        '\u{ffec}' | '↓' => Some(Direction::Down),
        '\u{ffe9}' | '←' => Some(Direction::Left),
        '\u{ffeb}' | '→' => Some(Direction::Right),
        _ => Direction::from_letter(letter),
    }
}

crate::text::stored_as_text!(Moves);
