//! A whole game as text, for a file or a named save.
//!
//! ```text
//! Tilework Slide game, version 1
//! Mode: Classic
//! Board: 4 1 2/5 0 3/7 8 6
//! Moves: 0R.410D.380L2
//! Clock: 1250 ms
//! ```

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Board, Deal, DealError, Game, Mode, PositionError};
use crate::{
    history::{LogError, Millis},
    text::{excerpt, trimmed},
};

const HEADING: &str = "Tilework Slide game";
const VERSION: u32 = 1;

/// A game and the reading of its clock.
///
/// Whatever it was when it was written, a game that is read is a given one that has been tried
/// before, so loading it again and again earns nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct SavedGame {
    /// The boards and the log.
    pub game: Game,
    /// The time played so far.
    pub clock: Millis,
}

/// Why a text is not a saved game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SavedGameError {
    /// The text is past the limit.
    #[error("The game is longer than the limit of 8 MB.")]
    TooLong,
    /// The heading is not there.
    #[error("It is not a saved game of Slide.")]
    NotAGame,
    /// The version is a later one.
    #[error("The game was saved by a newer Tilework. Reload to update.")]
    Newer,
    /// A line, counted from 1, is unknown, repeated or has a value that makes no sense.
    #[error("Line {0}, “{1}”, can't be read.")]
    BadLine(usize, String),
    /// The line of this name is not there.
    #[error("The “{0}” line is missing. The file may have been cut short.")]
    Missing(&'static str),
    /// The board on this line is wrong.
    #[error("The board on line {0} is wrong. {1}")]
    Board(usize, PositionError),
    /// The boards don't suit the mode.
    #[error(transparent)]
    Deal(#[from] DealError),
    /// The moves can't have been played.
    #[error(transparent)]
    Log(#[from] LogError),
}

impl SavedGame {
    /// The longest text that is read, in bytes.
    pub const MAX_TEXT: usize = 8 << 20;
}

/// The clock comes last and ends in a unit, so that a file that was cut short is never whole.
impl fmt::Display for SavedGame {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let deal = self.game.deal();
        writeln!(formatter, "{HEADING}, version {VERSION}")?;
        writeln!(formatter, "Mode: {}", deal.mode().name())?;
        for board in [deal.start()].into_iter().chain(deal.later()) {
            writeln!(formatter, "Board: {board}")?;
        }
        writeln!(formatter, "Moves: {}", self.game.log())?;
        writeln!(formatter, "Clock: {} ms", self.clock)
    }
}

impl FromStr for SavedGame {
    type Err = SavedGameError;

    fn from_str(text: &str) -> Result<Self, SavedGameError> {
        if text.len() > Self::MAX_TEXT {
            return Err(SavedGameError::TooLong);
        }
        let line_end = if text.contains('\n') { '\n' } else { '\r' };
        let mut lines = text.split(line_end).map(trimmed).zip(1..);
        let heading = squeezed(HEADING) + ",version";
        let version =
            lines.find_map(|(line, _)| squeezed(line).strip_prefix(&heading)?.parse().ok());
        match version {
            Some(VERSION) => {}
            None | Some(0) => return Err(SavedGameError::NotAGame),
            Some(_) => return Err(SavedGameError::Newer),
        }

        let (mut mode, mut boards, mut log, mut clock) = (None, Vec::new(), None, None);
        for (line, number) in lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#')) {
            let bad_line = || SavedGameError::BadLine(number, excerpt(line));
            let (name, written) = line.split_once(':').ok_or_else(bad_line)?;
            let value = squeezed(written);
            match squeezed(name).as_str() {
                "mode" if mode.is_none() => {
                    let named = Mode::ALL.iter().find(|mode| squeezed(mode.name()) == value);
                    mode = Some(*named.ok_or_else(bad_line)?);
                }
                "board" => {
                    let wrong = |error| SavedGameError::Board(number, error);
                    boards.push(written.parse::<Board>().map_err(wrong)?);
                }
                "moves" if log.is_none() => log = Some(value),
                "clock" if clock.is_none() => {
                    let reading = value.strip_suffix("ms").and_then(|time| time.parse().ok());
                    clock = Some(reading.ok_or_else(bad_line)?);
                }
                _ => return Err(bad_line()),
            }
        }

        let mode = mode.ok_or(SavedGameError::Missing("Mode"))?;
        let (start, later) = boards
            .split_first()
            .ok_or(SavedGameError::Missing("Board"))?;
        let log = log.ok_or(SavedGameError::Missing("Moves"))?;
        let clock = clock.ok_or(SavedGameError::Missing("Clock"))?;
        let deal = match (mode, later) {
            (Mode::Classic, []) => Deal::given(start.clone()),
            _ => Deal::given_in(mode, start.clone(), later.to_vec())?,
        };
        let game = Game::replay(deal.repeated(), &log)?;
        Ok(Self { game, clock })
    }
}

/// Neither spaces nor letter case mean anything outside a board.
fn squeezed(text: &str) -> String {
    let letters = text.chars().filter(|letter| !letter.is_whitespace());
    letters.map(|letter| letter.to_ascii_lowercase()).collect()
}

crate::text::stored_as_text!(SavedGame);
