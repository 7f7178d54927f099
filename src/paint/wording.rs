//! Cells, levels and results put into words.

use tilework_engine::paint::{Board, Cell, Move, Outcome, shipped_levels};

use super::attempt::{Attempt, Origin, Puzzle};
use crate::ui::counted;

/// `blue tile, 2 dots, on ice`
pub fn content(board: &Board, cell: Cell) -> String {
    let tile = board.tile(cell).map(|tile| tile.describe());
    match (tile, board.floor(cell).describe()) {
        (Some(tile), Some(floor)) => format!("{tile}, on {floor}"),
        (Some(only), None) | (None, Some(only)) => only,
        (None, None) => "empty".to_owned(),
    }
}

/// `Row 1, column 2: red tile`
pub fn cell(board: &Board, cell: Cell) -> String {
    let (row, column) = (cell.row + 1, cell.col + 1);
    format!("Row {row}, column {column}: {}", content(board, cell))
}

/// What selecting a cell has led to.
pub fn selection(board: &Board, cell: Cell, options: &[Outcome]) -> String {
    let way = |option: &Outcome| {
        let verb = if option.travels() { "move" } else { "paint" };
        format!("{verb} {}", option.played.direction.word())
    };
    let ways: Vec<_> = options.iter().map(way).collect();
    let content = content(board, cell);
    match ways.is_empty() {
        true => format!("No move from here: {content}."),
        false => format!("Selected {content}. It can {}.", ways.join(", ")),
    }
}

/// `Move left with the blue tile in row 1, column 2.`
pub fn instruction(board: &Board, played: Move) -> Option<String> {
    let colour = board.tile(played.cell)?.colour().word();
    let tile = format!(
        "the {colour} tile in row {}, column {}",
        played.cell.row + 1,
        played.cell.col + 1
    );
    let way = played.direction.word();
    Some(match board.preview(played)?.travels() {
        true => format!("Move {way} with {tile}."),
        false => format!("Paint {way} with {tile}."),
    })
}

/// The small line over a level's name.
pub fn origin(origin: &Origin) -> String {
    match origin {
        Origin::Shipped(id) => {
            let before = shipped_levels().take_while(|level| level.id != id).count();
            format!("Level {}", before + 1)
        }
        Origin::Link => "Shared level".to_owned(),
        Origin::Designer => "Your level".to_owned(),
        Origin::Endless => "Endless".to_owned(),
        Origin::Daily(_) => "Daily puzzle".to_owned(),
    }
}

pub fn introduction(Puzzle { origin, level }: &Puzzle) -> String {
    format!(
        "{}. {} Paint every tile {}. {}",
        self::origin(origin),
        level.name(),
        level.goal().word(),
        level.lesson()
    )
}

pub fn result(attempt: &Attempt, par: Option<usize>) -> String {
    let moves = counted(attempt.moves(), "move");
    match par {
        _ if attempt.is_helped() => format!("Solved in {moves}, with help."),
        Some(par) if attempt.moves() <= par => format!("Solved in {moves}, the fewest possible."),
        Some(par) => format!("Solved in {moves}. It can be done in {par}."),
        None => format!("Solved in {moves}."),
    }
}

pub fn stars(count: u8) -> String {
    match count {
        0 => "Unsolved".to_owned(),
        _ => counted(count.into(), "star"),
    }
}
