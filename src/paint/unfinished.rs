//! A game of Paint in the list of unfinished ones.

use leptos::prelude::*;
use tilework_engine::play::{Attempt, Game, PaintGame};

use super::{board::BoardPicture, wording};
use crate::{
    game::GameSummary,
    text::{self, t},
};

pub fn summary(attempt: &Attempt<PaintGame>) -> GameSummary {
    let game = attempt.game();
    let title = [
        wording::origin(&game.puzzle.origin),
        wording::name(&game.puzzle),
        game.day().map(text::day).unwrap_or_default(),
    ];
    let details = [
        t!("count.moves", moves = game.moves()),
        if game.is_helped() {
            t!("game.helped")
        } else {
            String::new()
        },
    ];
    GameSummary {
        thumbnail: view! { <BoardPicture board=game.history.current().clone() /> }.into_any(),
        title: text::list(&title),
        details: text::facts(&details),
    }
}
