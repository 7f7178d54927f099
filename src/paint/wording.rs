//! Cells, moves and levels put into words.

use tilework_engine::{
    paint::{Board, Cell, Floor, Move, Outcome, Tile, shipped_levels},
    play::{PaintOrigin, PaintPuzzle},
};

use crate::{
    text::{self, Words, list, sentences, t},
    ui::Choice,
};

/// `blue over red tile, 2 dots`
fn tile(tile: Tile) -> String {
    let layers = tile.layers().iter().map(|colour| colour.label());
    let colours = layers.reduce(|outer, inner| t!("paint.layers", outer, inner));
    t!(
        "paint.tile",
        colours = colours.unwrap_or_default(),
        dots = tile.dots()
    )
}

fn floor(floor: Floor) -> Option<String> {
    Some(match floor {
        Floor::Plain => return None,
        Floor::Wall => t!("paint.floor.wall"),
        Floor::Painter(colour) => t!("paint.floor.painter", colour = colour.label()),
        Floor::LastingPainter(colour) => t!("paint.floor.lasting", colour = colour.label()),
        Floor::Ice => t!("paint.floor.ice"),
        Floor::SpareDot => t!("paint.floor.spare-dot"),
    })
}

/// `blue tile, 2 dots, on ice`
fn content(board: &Board, cell: Cell) -> String {
    match (board.tile(cell).map(tile), floor(board.floor(cell))) {
        (Some(tile), Some(floor)) => t!("paint.tile-on-floor", tile, floor),
        (Some(only), None) | (None, Some(only)) => only,
        (None, None) => t!("paint.floor.empty"),
    }
}

/// `Row 1, column 2: red tile`
pub fn cell(board: &Board, cell: Cell) -> String {
    let (row, column, content) = (cell.row + 1, cell.col + 1, content(board, cell));
    t!("paint.cell", row, column, content)
}

/// What selecting a cell has led to.
pub fn selection(board: &Board, cell: Cell, options: &[Outcome]) -> String {
    let way = |option: &Outcome| {
        let direction = option.played.direction.words();
        t!("paint.said.way", travels = option.travels(), direction)
    };
    let (ways, content) = (
        list(&Vec::from_iter(options.iter().map(way))),
        content(board, cell),
    );
    match options {
        [] => t!("paint.said.stuck", content),
        _ => t!("paint.said.selected", content, ways),
    }
}

/// What a move has done.
pub fn outcome(outcome: &Outcome) -> String {
    let (row, column) = (outcome.destination.row + 1, outcome.destination.col + 1);
    let (slid, direction) = (
        outcome.destination != outcome.target,
        outcome.played.direction.words(),
    );
    let (painted, colour) = (outcome.painted.len(), outcome.colour.label());
    let merged = outcome.painted.iter().filter(|tile| tile.merged).count();
    let travel = outcome
        .travels()
        .then(|| t!("paint.said.travelled", slid, direction, row, column));
    sentences(&[
        travel.unwrap_or_default(),
        t!("paint.said.painted", painted, colour),
        t!("paint.said.merged", merged),
        match outcome.triggered {
            Some(Floor::Painter(_)) => t!("paint.said.painter-used"),
            Some(Floor::SpareDot) => t!("paint.said.dot-taken"),
            _ => String::new(),
        },
    ])
}

/// `Start with the blue tile in row 1, column 2.`
pub fn tile_to_play(board: &Board, cell: Cell) -> Option<String> {
    let (row, column) = (cell.row + 1, cell.col + 1);
    let colour = board.tile(cell)?.colour().label();
    Some(t!("paint.hint.tile", colour, row, column))
}

/// `Move left with the blue tile in row 1, column 2.`
pub fn instruction(board: &Board, played: Move) -> Option<String> {
    let (colour, travels) = (
        board.tile(played.cell)?.colour().label(),
        board.preview(played)?.travels(),
    );
    let (row, column, direction) = (
        played.cell.row + 1,
        played.cell.col + 1,
        played.direction.words(),
    );
    Some(t!(
        "paint.hint.move",
        travels,
        direction,
        colour,
        row,
        column
    ))
}

/// The small line over a level's name.
pub fn origin(origin: &PaintOrigin) -> String {
    match origin {
        PaintOrigin::Shipped(id) => match number(id) {
            Some(number) => t!("paint.origin.shipped", number),
            None => t!("levels.challenge"),
        },
        PaintOrigin::Designer => t!("paint.origin.designer"),
        PaintOrigin::Endless => t!("paint.endless"),
        PaintOrigin::Daily(_) => t!("daily.puzzle"),
        _ => t!("paint.origin.link"),
    }
}

/// A level's place on the main path. A challenge has none.
pub fn number(id: &str) -> Option<usize> {
    let mut main_path = shipped_levels().filter(|level| !level.is_challenge());
    Some(main_path.position(|level| level.id == id)? + 1)
}

/// The title of the chapter at this place in the catalogue.
pub fn chapter(place: usize) -> String {
    text::of_level(&format!("chapter-{}", place + 1)).unwrap_or_default()
}

pub fn name(puzzle: &PaintPuzzle) -> String {
    shipped_text(puzzle, "name").unwrap_or_else(|| puzzle.level.name().to_owned())
}

pub fn lesson(puzzle: &PaintPuzzle) -> String {
    shipped_text(puzzle, "lesson").unwrap_or_else(|| puzzle.level.lesson().to_owned())
}

/// Any other level speaks in its author's words.
fn shipped_text(puzzle: &PaintPuzzle, field: &str) -> Option<String> {
    match &puzzle.origin {
        PaintOrigin::Shipped(id) => text::of_level(&format!("{id}.{field}")),
        _ => None,
    }
}

pub fn introduction(puzzle: &PaintPuzzle) -> String {
    let (origin, name, goal) = (
        origin(&puzzle.origin),
        name(puzzle),
        puzzle.level.goal().label(),
    );
    t!(
        "paint.said.introduction",
        origin,
        name,
        goal,
        lesson = lesson(puzzle)
    )
}

pub fn stars(count: u8) -> String {
    t!("paint.stars", count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tile_floor_and_first_move_is_called_what_the_engine_calls_it() {
        for board in shipped_levels().map(|shipped| shipped.level.board()) {
            for cell in board.cells() {
                assert_eq!(
                    board.tile(cell).map(tile),
                    board.tile(cell).map(|it| it.describe())
                );
                assert_eq!(floor(board.floor(cell)), board.floor(cell).describe());
                board
                    .options(cell)
                    .for_each(|it| assert_eq!(outcome(&it), it.describe()));
            }
        }
    }
}
