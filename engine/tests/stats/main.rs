//! Results, their statistics and their replays.

#![allow(clippy::unwrap_used)]

mod figures;
mod imports;
mod records;
mod replays;
mod tallies;

use tilework_engine::slide::{
    Deal, Game,
    stats::{GameResult, ResultId},
};

/// `RDL2U2` solves it.
const POSITION: &str = "4 1 2/5 0 3/7 8 6";
const WIN: &str = "0R.200D.900L2.150U2";

fn game(position: &str, log: &str) -> Game {
    Game::replay(Deal::given(position.parse().unwrap()), log).unwrap()
}

fn result(id: &str, ended: u64, log: &str) -> GameResult {
    GameResult::new(ResultId::named(id), ended, &game(POSITION, log)).unwrap()
}
