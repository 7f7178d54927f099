//! What is kept of a win on Slide's daily puzzle.

use serde::{Deserialize, Serialize};
use tilework_engine::{
    play::{Game, SlideGame},
    slide::Score,
};

use super::wording;
use crate::{
    daily::DailyResult,
    route::Route,
    text::{Message, Words, msg, sentences},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SlideResult {
    score: Score,
    helped: bool,
    repeated: bool,
}

impl SlideResult {
    pub(super) fn of(won: &SlideGame) -> Self {
        Self {
            score: won.game.score(),
            helped: won.is_helped(),
            repeated: won.game.deal().is_repeated(),
        }
    }
}

impl DailyResult for SlideResult {
    const PREFIX: &str = "daily.slide.";
    const GAME: Message = msg!("page.slide");
    const ROUTE: fn(String) -> Route = Route::SlideDaily;
}

impl Words for SlideResult {
    fn words(&self) -> String {
        sentences(&[
            wording::score(self.score, true),
            wording::caveat(self.helped, self.repeated),
        ])
    }
}
