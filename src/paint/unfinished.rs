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
    ];
    GameSummary {
        thumbnail: view! { <BoardPicture board=game.history.current().clone() /> }.into_any(),
        title: text::list(&title),
        details: vec![t!("count.moves", moves = game.moves())],
    }
}
