//! Whatever text a player brings from elsewhere. Its form is recognised first, and then parsed.
//!
//! Every position ends up in [`Board::read`]'s reader. The forms here only cut it out of what
//! surrounds it, or spell it again.

mod goal;
mod scrambles;
mod solution;
mod spellings;
mod tatham;

use super::{Board, BoardError, Game, Moves, PositionError, SavedGame, position_text::Grid};
use goal::Goal;
pub use solution::{Notation, Solution, SolutionError};

/// The most positions that one text may offer.
const MAX_READINGS: usize = 12;

/// What a text turned out to be.
#[derive(Clone, Debug)]
pub enum Import {
    /// Another program's saved game.
    Game(Box<SavedGame>),
    /// Moves that solve the board in play, as it stands or from its start.
    Solution,
    /// At least one. Of several, the player must choose.
    Positions(Vec<Reading>),
}

/// A position in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// For our goal.
    pub board: Board,
    /// What was done to get it.
    pub source: Source,
    /// One that the text gives for it.
    pub solution: Option<Moves>,
}

/// How a board came from its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// It stands there.
    Written,
    /// Moves were played on the ordered board of the size in play.
    Scramble,
    /// It was written for the goal with the gap first, and so was turned round and numbered afresh.
    GapFirst,
}

/// Why nothing in a text can be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    /// It is meant as a position.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// It can't be solved, as these two tiles show, but could be if the gap went first.
    #[error("The position can be solved only for the goal with the gap first.")]
    SuitsGapFirst(BoardError),
    /// It states a spiral goal.
    #[error("The position is for a spiral goal.")]
    SpiralGoal,
    /// It states a goal that is none of those known.
    #[error("The position is for another goal.")]
    OtherGoal,
    /// It holds more positions than this.
    #[error("The text holds more than {0} positions.")]
    TooMany(usize),
    /// It is a save of this other puzzle of Simon Tatham's.
    #[error("It is a save of {0}, not of Fifteen.")]
    OtherPuzzle(String),
    /// A save's record of this name is missing or makes no sense.
    #[error("The save's {0} record is missing or damaged.")]
    DamagedSave(&'static str),
}

impl Import {
    /// The game in play says what moves may solve, and what size a scramble is for.
    pub fn read(text: &str, in_play: &Game) -> Result<Self, ImportError> {
        if text.len() > Board::MAX_TEXT {
            return Err(PositionError::TooLong.into());
        }
        if tatham::claims(text) {
            return tatham::read(text).map(|game| Self::Game(Box::new(game)));
        }
        let boards = [in_play.board(), in_play.deal().start()];
        let solves = |board: &&Board| Solution::read(text, board).is_ok_and(|it| it.solves);
        if boards.iter().any(solves) && text.parse::<Board>().is_err() {
            return Ok(Self::Solution);
        }
        let (goal, text) = goal::split_off(text);
        let mut readings = match spellings::grids(&text) {
            Ok(grids) => written(grids, goal)?,
            Err(error) => scrambles::read(&text, in_play.board().size()).ok_or(error)??,
        };
        readings.dedup();
        if readings.len() > MAX_READINGS {
            return Err(ImportError::TooMany(MAX_READINGS));
        }
        for reading in readings
            .iter_mut()
            .filter(|it| it.source == Source::Written)
        {
            reading.solution = solution::among(&text, &reading.board);
        }
        Ok(Self::Positions(readings))
    }
}

fn written(grids: Vec<Grid>, goal: Option<Goal>) -> Result<Vec<Reading>, ImportError> {
    let reading = |grid: Grid| {
        let (board, source) = match goal {
            Some(Goal::Spiral) => return Err(ImportError::SpiralGoal),
            Some(Goal::Other) => return Err(ImportError::OtherGoal),
            Some(Goal::GapFirst) => (goal::turned(&grid).board(), Source::GapFirst),
            Some(Goal::Usual) | None => (grid.board(), Source::Written),
        };
        let solution = None;
        match board {
            Ok(board) => Ok(Reading {
                board,
                source,
                solution,
            }),
            Err(error) if goal.is_none() && goal::turned(&grid).board().is_ok() => {
                Err(ImportError::SuitsGapFirst(error))
            }
            Err(error) => Err(PositionError::Board(error).into()),
        }
    };
    grids.into_iter().map(reading).collect()
}

/// The lines that have something on them.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split(['\n', '\r']).map(crate::text::trimmed);
    lines.filter(|line| !line.is_empty())
}
