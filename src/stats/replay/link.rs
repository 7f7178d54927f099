//! A whole game in a link: its deal, as in any link into Slide, and its timed log.

use tilework_engine::slide::{Board, Game};

use super::PATH;
use crate::{platform::address::Address, slide::links};

/// In bytes: about 20,000 moves.
const LONGEST_LOG: usize = 100_000;
const TOO_LONG: &str = "Its moves are longer than a link's limit of 100,000 characters.";

pub fn to(game: &Game) -> Result<String, &'static str> {
    let log = Some(game.log()).filter(|log| log.len() <= LONGEST_LOG);
    // The log comes first, so that a link that is cut short fails instead of showing half a game.
    let mut parameters = vec![("log", log.ok_or(TOO_LONG)?)];
    parameters.extend(links::deal_parameters(game.deal()));
    Ok(links::spelled(PATH, &parameters))
}

/// The game, if it can have been played.
pub fn open(link: &Address) -> Result<Game, String> {
    let log = link.parameter("log").unwrap_or_default();
    if log.len() > LONGEST_LOG {
        return Err(TOO_LONG.to_owned());
    }
    let position = link.parameter("p");
    let position = position.ok_or("It has no position. It may have been cut short.")?;
    let start = position.parse::<Board>().map_err(|it| it.to_string())?;
    let game = Game::replay(links::deal_in(link, start)?, &log).map_err(|it| it.to_string())?;
    match game.is_won() || game.is_under_way() {
        true => Ok(game),
        false => Err("It has no moves to show.".to_owned()),
    }
}
