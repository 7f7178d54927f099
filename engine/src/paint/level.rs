//! A level that is fit to play, and the stars that a win earns.

use std::ops::Deref;

use super::Draft;

/// What a win at par earns.
pub const MAX_STARS: u8 = 3;
/// How many moves over par still earn two stars.
const TWO_STAR_MARGIN: usize = 2;

/// Why a draft is not yet a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    /// There is nothing to paint.
    #[error("The level has no tiles, so it is already won.")]
    Empty,
    /// There is nothing left to paint.
    #[error("The level is already won: every tile has the goal colour.")]
    AlreadyWon,
}

/// A [`Draft`] with something left to paint; it need not be solvable.
///
/// It has all of a draft's getters, reads and prints as level text, and serde stores that text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level(pub(super) Draft);

impl Level {
    /// The same level with another par.
    pub fn with_par(mut self, par: Option<usize>) -> Self {
        self.0.set_par(par);
        self
    }
}

impl Deref for Level {
    type Target = Draft;

    fn deref(&self) -> &Draft {
        &self.0
    }
}

impl TryFrom<Draft> for Level {
    type Error = Unplayable;

    fn try_from(draft: Draft) -> Result<Self, Unplayable> {
        let board = draft.board();
        if board.tiles().next().is_none() {
            Err(Unplayable::Empty)
        } else if board.is_won() {
            Err(Unplayable::AlreadyWon)
        } else {
            Ok(Self(draft))
        }
    }
}

impl From<Level> for Draft {
    fn from(level: Level) -> Self {
        level.0
    }
}

/// The stars for a win: three at par, two for up to two moves more, and one if longer or helped.
pub fn stars(moves: usize, par: usize, helped: bool) -> u8 {
    match moves.saturating_sub(par) {
        _ if helped => 1,
        0 => MAX_STARS,
        1..=TWO_STAR_MARGIN => 2,
        _ => 1,
    }
}
