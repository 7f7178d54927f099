//! A game of Slide in the list of unfinished ones.

use tilework_engine::{
    play::{Attempt, SlideGame},
    slide::stats::Group,
};

use super::{thumbnail::thumbnail, wording};
use crate::{game::GameSummary, text::t};

pub fn summary(attempt: &Attempt<SlideGame>) -> GameSummary {
    let SlideGame {
        game, challenge, ..
    } = attempt.game();
    let mut details = vec![
        wording::progress(game, attempt.clock().reading(0.0)),
        wording::stage(game),
    ];
    details.extend(challenge.map(|_| t!("unfinished.challenge")));
    GameSummary {
        thumbnail: thumbnail(game.board(), game.is_blind()),
        title: wording::group(Group::of(game.deal())),
        details,
    }
}
