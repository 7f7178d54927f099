//! A game of Slide in the list of unfinished ones.

use tilework_engine::{
    play::{Attempt, Game, SlideGame},
    slide::stats::Group,
};

use super::{thumbnail::thumbnail, wording};
use crate::{
    game::GameSummary,
    text::{self, t},
};

pub fn summary(attempt: &Attempt<SlideGame>) -> GameSummary {
    let SlideGame {
        game, challenge, ..
    } = attempt.game();
    let title = [
        wording::group(Group::of(game.deal())),
        attempt.game().day().map(text::day).unwrap_or_default(),
    ];
    let details = [
        wording::progress(game, attempt.clock().reading(0.0)),
        wording::stage(game),
        challenge
            .map(|_| t!("unfinished.challenge"))
            .unwrap_or_default(),
        if game.marks().helped {
            t!("game.helped")
        } else {
            String::new()
        },
    ];
    GameSummary {
        thumbnail: thumbnail(game.board(), game.is_blind()),
        title: text::list(&title),
        details: text::facts(&details),
    }
}
