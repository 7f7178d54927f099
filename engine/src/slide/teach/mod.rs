//! Solving as a person does: row by row, then the last two rows column by column.

pub(super) mod route;

use self::route::Route;
use super::{Board, Cell, Move, Moves, Tile};
use crate::Direction;

/// One step of the method.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    /// What to do, in a few words: "Row 1: bring 3 and 4 home together".
    pub name: String,
    /// The tiles that it brings home. No later stage moves them.
    pub tiles: Vec<Tile>,
    /// The moves that do it; never none.
    pub moves: Moves,
}

/// The stages that solve the board, leaving out those with nothing to do.
pub fn teach(board: &Board) -> Vec<Stage> {
    let (rows, cols) = (board.size().rows(), board.size().cols());
    let tile = |row: usize, col: usize| (row * cols + col + 1) as Tile;
    let mut lesson = Lesson {
        board: board.clone(),
        finished: Vec::new(),
        steps: Vec::new(),
        stages: Vec::new(),
    };
    for row in 0..rows - 2 {
        let line = format!("Row {}", row + 1);
        for col in 0..cols - 2 {
            lesson.single(&line, tile(row, col));
        }
        let is_within = |cell: Cell, depth| cell.col >= cols - 2 && cell.row < row + depth;
        lesson.pair(&line, [tile(row, cols - 2), tile(row, cols - 1)], is_within);
    }
    let (upper, lower) = (rows - 2, rows - 1);
    for col in 0..cols - 2 {
        let line = format!("Column {}", col + 1);
        let is_within = |cell: Cell, depth| cell.col < col + depth;
        lesson.pair(&line, [tile(upper, col), tile(lower, col)], is_within);
    }
    lesson.corner([
        tile(upper, cols - 2),
        tile(upper, cols - 1),
        tile(lower, cols - 2),
    ]);
    lesson.stages
}

struct Lesson {
    board: Board,
    /// The tiles that are home for good.
    finished: Vec<Tile>,
    /// The steps of the stage in hand.
    steps: Vec<Direction>,
    stages: Vec<Stage>,
}

impl Lesson {
    fn single(&mut self, line: &str, tile: Tile) {
        self.bring(tile, self.board.home(tile));
        self.end_stage(format!("{line}: bring {tile} home"), &[tile]);
    }

    /// The last tile of a line can't go in alone. So the one before it waits in its place, the
    /// last is brought near, and the two turn in together within a block of six cells.
    /// `is_within` tells whether a cell is in the block of that depth that starts at their homes.
    fn pair(&mut self, line: &str, tiles: [Tile; 2], is_within: impl Fn(Cell, usize) -> bool) {
        let [first, last] = tiles;
        let homes = tiles.map(|tile| self.board.home(tile));
        let is_near = |cell| is_within(cell, 3);
        let is_at_hand = |&tile: &Tile| {
            self.board
                .cell_of(tile)
                .is_some_and(|cell| is_within(cell, 2))
        };
        if !tiles.iter().all(is_at_hand) {
            self.bring(first, homes[1]);
            let fixed = [&self.finished[..], &[first]].concat();
            let route = Route::new(&self.board, [last], &fixed);
            self.play(route.shortest(|_| true, |[cell], _| is_near(cell)));
        }
        let route = Route::new(&self.board, tiles, &self.finished);
        self.play(route.shortest(is_near, |cells, _| cells == homes));
        self.end_stage(
            format!("{line}: bring {first} and {last} home together"),
            &tiles,
        );
    }

    /// Three tiles in four cells can only go round, so when one and the gap are home, all are.
    fn corner(&mut self, tiles: [Tile; 3]) {
        let [first, second, third] = tiles;
        let homes = (self.board.home(first), self.board.home(super::GAP));
        let route = Route::new(&self.board, [first], &self.finished);
        self.play(route.shortest(|_| true, |[cell], gap| (cell, gap) == homes));
        self.end_stage(
            format!("Last corner: turn {first}, {second} and {third} into place"),
            &tiles,
        );
    }

    fn bring(&mut self, tile: Tile, target: Cell) {
        let route = Route::new(&self.board, [tile], &self.finished);
        self.play(route.shortest(|_| true, |[cell], _| cell == target));
    }

    fn play(&mut self, steps: Vec<Direction>) {
        for step in steps {
            self.board.slide(Move::single(step));
            self.steps.push(step);
        }
    }

    fn end_stage(&mut self, name: String, tiles: &[Tile]) {
        self.finished.extend(tiles);
        let moves = Moves::without_reversals(self.steps.drain(..));
        if !moves.is_empty() {
            let tiles = tiles.to_vec();
            self.stages.push(Stage { name, tiles, moves });
        }
    }
}
