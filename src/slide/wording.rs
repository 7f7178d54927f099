//! Boards, moves and results put into words.

use tilework_engine::{
    history::{Change, exact_time},
    slide::{Board, Cell, GAP, Game, Mode, Move, Tile},
};

use super::bests::NewBests;
use crate::ui::counted;

pub fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.row + 1, cell.col + 1)
}

pub fn gap(board: &Board) -> String {
    format!("Gap at {}.", place(board.gap()))
}

/// `5, 6, gap, 8`
pub fn tiles(tiles: &[Tile]) -> String {
    let name = |&tile: &Tile| {
        if tile == GAP {
            "gap".to_owned()
        } else {
            tile.to_string()
        }
    };
    tiles.iter().map(name).collect::<Vec<_>>().join(", ")
}

/// What a change has just done to the game.
pub fn change(game: &Game, change: Change<Move>) -> Option<String> {
    let slide = match change {
        Change::Played(slide) => slide,
        Change::TakenBack(slide) => slide.reversed(),
        Change::Marked => return None,
    };
    let (board, way) = (game.board(), slide.direction().word());
    Some(match game.is_blind() {
        true => format!("Moved {way}. {}", gap(board)),
        false => format!(
            "{} moved {way}. {}",
            tiles(&board.tiles_moved_by(slide.reversed())),
            gap(board)
        ),
    })
}

/// `Board 2 of 5` in a marathon or a relay.
pub fn stage(game: &Game) -> String {
    match game.deal().later().len() {
        0 => String::new(),
        later => format!("Board {} of {}", game.stage() + 1, later + 1),
    }
}

pub fn result(game: &Game) -> String {
    let score = game.score();
    let moves = counted(score.moves as usize, "move");
    let slides = counted(score.slides as usize, "slide");
    match game.deal().mode().is_timed() {
        true => format!(
            "Solved in {} with {moves} ({slides}).",
            exact_time(score.time)
        ),
        false => format!("Solved with {moves} ({slides})."),
    }
}

/// What others should know of a daily result.
pub fn daily_note(game: &Game) -> &'static str {
    match (game.marks().helped, game.deal().is_repeated()) {
        (true, _) => " With help.",
        (false, true) => " Not the first try.",
        (false, false) => "",
    }
}

/// How a mode is played.
pub fn rule(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "One board against the clock.",
        Mode::Relay => "Each board is smaller, down to 2×2.",
        Mode::Blindfold => "Look well: your first move hides the tiles.",
        Mode::FewestMoves => "There is no clock, and undo is free.",
        _ => "Several boards on one clock.",
    }
}

pub fn new_bests(new: NewBests) -> &'static str {
    match (new.time, new.moves) {
        (true, true) => "New best time and fewest moves!",
        (true, false) => "New best time!",
        (false, true) => "New best: fewest moves!",
        (false, false) => "",
    }
}
