//! A whole game in a link: its deal, as in any link into Slide, and its timed log.

use tilework_engine::slide::Game;

use crate::{
    route::{Query, Route},
    slide::links,
    text::{Words, t},
};

/// About 20,000 moves.
const MAX_LOG_BYTES: usize = 100_000;

pub fn to(game: &Game, picture: Option<String>) -> Result<Route, String> {
    let log = game.log();
    check_length(&log)?;
    // The log comes first, so that a link that is cut short fails instead of showing half a game.
    let link = links::with_deal(Query::default().with("log", log), game.deal());
    Ok(Route::Replay(link.with_some("picture", picture)))
}

/// The game, if it can have been played.
pub fn open(link: &Query) -> Result<Game, String> {
    let log = link.get("log").unwrap_or_default();
    check_length(log)?;
    let deal = links::deal_in(link, links::start_in(link)?)?;
    let game = Game::replay(deal, log).map_err(|error| error.words())?;
    match game.is_won() || game.is_under_way() {
        true => Ok(game),
        false => Err(t!("replay.no-moves")),
    }
}

fn check_length(log: &str) -> Result<(), String> {
    match log.len() {
        ..=MAX_LOG_BYTES => Ok(()),
        _ => Err(t!("replay.too-long", limit = MAX_LOG_BYTES)),
    }
}
