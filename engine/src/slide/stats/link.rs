//! A whole game as the parameters of a link.

use crate::{
    history::LogError,
    slide::{Board, Deal, DealError, Game, Mode, PositionError},
    text::{excerpt, trimmed},
};

const BOARD_SEPARATOR: &str = "_";

/// The texts from which anyone can replay a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReplayLink {
    /// The mode, such as `marathon-of-3`. None at all means the classic one.
    pub mode: String,
    /// The position of each board, joined by `_`.
    pub positions: String,
    /// The timed log.
    pub log: String,
}

/// Why a game and a link can't stand for each other.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayLinkError {
    /// The texts are past [`ReplayLink::MAX_TEXT`].
    #[error("The game is longer than a link's limit of 100,000 characters.")]
    TooLong,
    /// There is no such mode.
    #[error("There is no mode called “{0}”.")]
    Mode(String),
    /// A position is missing, as when the end of the link was lost.
    #[error("It has no position. It may have been cut short.")]
    NoPosition,
    /// A position is not that of a board.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// The boards don't suit the mode.
    #[error(transparent)]
    Deal(#[from] DealError),
    /// The log can't have been played.
    #[error(transparent)]
    Log(#[from] LogError),
    /// There is nothing to watch.
    #[error("It has no moves.")]
    NoMoves,
}

impl ReplayLink {
    /// The most that the positions and the log may come to, in bytes: about 20,000 moves.
    pub const MAX_TEXT: usize = 100_000;

    /// The link to a game, unless it is too long.
    pub fn to(game: &Game) -> Result<Self, ReplayLinkError> {
        let positions: Vec<String> = game.deal().boards().map(Board::to_string).collect();
        let link = Self {
            mode: mode_name(game.deal().mode()),
            positions: positions.join(BOARD_SEPARATOR),
            log: game.log(),
        };
        link.check_length().map(|()| link)
    }

    /// The game, if it can have been played.
    pub fn open(&self) -> Result<Game, ReplayLinkError> {
        self.check_length()?;
        let mode = match trimmed(&self.mode) {
            "" => Mode::Classic,
            name => *Mode::ALL
                .iter()
                .find(|&&mode| mode_name(mode).eq_ignore_ascii_case(name))
                .ok_or_else(|| ReplayLinkError::Mode(excerpt(name)))?,
        };
        let mut boards = Vec::new();
        for position in trimmed(&self.positions).split_terminator(BOARD_SEPARATOR) {
            boards.push(position.parse::<Board>()?);
        }
        if boards.is_empty() {
            return Err(ReplayLinkError::NoPosition);
        }
        let deal = Deal::given_in(mode, boards.remove(0), boards)?;
        let game = Game::replay(deal, trimmed(&self.log))?;
        match game.is_won() || game.is_under_way() {
            true => Ok(game),
            false => Err(ReplayLinkError::NoMoves),
        }
    }

    fn check_length(&self) -> Result<(), ReplayLinkError> {
        match self.positions.len() + self.log.len() > Self::MAX_TEXT {
            true => Err(ReplayLinkError::TooLong),
            false => Ok(()),
        }
    }
}

fn mode_name(mode: Mode) -> String {
    mode.name().to_ascii_lowercase().replace(' ', "-")
}
