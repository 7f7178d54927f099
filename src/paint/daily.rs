//! What is kept of a win on a level, and of Paint's daily puzzle in particular.

use serde::{Deserialize, Serialize};
use tilework_engine::{
    paint,
    play::{Game, PaintGame},
};

use crate::{
    daily::DailyResult,
    route::Route,
    text::{Message, Words, msg, sentences, t},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PaintResult {
    moves: usize,
    /// `None` until the solver has proved that of a level from outside.
    pub(super) par: Option<usize>,
    helped: bool,
}

impl PaintResult {
    pub(super) fn of(won: &PaintGame) -> Self {
        Self {
            moves: won.moves(),
            par: won.puzzle.level.par(),
            helped: won.is_helped(),
        }
    }

    pub(super) fn stars(self) -> Option<u8> {
        Some(paint::stars(self.moves, self.par?, self.helped))
    }

    pub(super) fn is_perfect(self) -> bool {
        self.stars() == Some(paint::MAX_STARS)
    }

    pub(super) fn sentence(self) -> String {
        let moves = self.moves;
        match self.par {
            _ if self.helped => t!("paint.result.helped", moves),
            Some(par) if moves <= par => t!("paint.result.par", moves),
            Some(par) => t!("paint.result.over", moves, par),
            None => t!("paint.result.plain", moves),
        }
    }
}

impl DailyResult for PaintResult {
    const PREFIX: &str = "daily.paint.";
    const GAME: Message = msg!("page.paint");
    const ROUTE: fn(String) -> Route = Route::PaintDaily;
}

impl Words for PaintResult {
    fn words(&self) -> String {
        sentences(&[
            "⭐".repeat(self.stars().unwrap_or(0).into()),
            self.sentence(),
        ])
    }
}
