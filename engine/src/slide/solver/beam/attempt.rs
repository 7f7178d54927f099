//! One try at a whole solution, in stages.
//!
//! A stage either peels a row or column off the unsolved part of the board, or goes for all of
//! it at once. That gives shorter solutions but can get stuck; then a line is peeled off the best
//! position that it reached, and it tries again.

use super::{
    aim::{Aim, Part},
    layers::{Beam, Layer},
};
use crate::{
    Direction, Random,
    slide::{Board, Cell, Move, Moves},
};

/// How often a line that got stuck is taken up again, with other weights, before all is given up.
const SECOND_TRIES: usize = 12;

/// How to go about it.
#[derive(Clone, Copy)]
pub struct Plan {
    /// The positions kept at each depth.
    pub width: usize,
    /// Lines are peeled until no side is longer than this.
    pub ending: usize,
}

pub enum Progress {
    Going,
    Failed,
    Solved(Moves),
}

pub struct Attempt {
    plan: Plan,
    /// The position after `steps`.
    board: Board,
    steps: Vec<Direction>,
    stage: Option<(Part, Beam)>,
    was_stuck: bool,
    second_tries: usize,
}

impl Attempt {
    pub fn new(board: &Board, plan: Plan) -> Self {
        Self {
            plan,
            board: board.clone(),
            steps: Vec::new(),
            stage: None,
            was_stuck: false,
            second_tries: 0,
        }
    }

    /// Does a unit of work toward a solution shorter than the limit, and counts its nodes.
    pub fn advance(&mut self, limit: usize, random: &mut Random) -> (Progress, u64) {
        let Some((part, beam)) = &mut self.stage else {
            let (corner, part) = self.next_stage();
            let aim = Aim::new(self.board.size(), corner, part, random);
            self.stage = Some((part, Beam::new(&self.board, aim, self.plan.width)));
            // Setting up is work too: mostly a cost for each tile in each cell.
            let area = self.board.size().area() as u64;
            return (Progress::Going, 100 + area * area / 8);
        };
        let (layer, nodes) = beam.advance(limit.saturating_sub(self.steps.len()));
        let progress = match layer {
            Layer::Deeper => Progress::Going,
            Layer::Reached(steps) => self.end_stage(steps, false),
            Layer::Stuck(steps) if *part == Part::All => self.end_stage(steps, true),
            Layer::Stuck(steps) if self.second_tries < SECOND_TRIES => {
                self.second_tries += 1;
                self.end_stage(steps, true)
            }
            Layer::Stuck(_) | Layer::TooLong => Progress::Failed,
        };
        (progress, nodes)
    }

    /// The top left of the unsolved part, and what to solve of it.
    fn next_stage(&self) -> (Cell, Part) {
        let size = self.board.size();
        let unsolved = || {
            let cells = self.board.tiles().iter().zip(0..);
            let strays = cells.filter(|&(&tile, cell)| usize::from(tile) != cell + 1);
            strays.map(|(_, cell)| size.cell(cell))
        };
        // Tiles need two rows and two columns to pass each other.
        let corner = Cell {
            row: unsolved().fold(size.rows() - 2, |row, cell| row.min(cell.row)),
            col: unsolved().fold(size.cols() - 2, |col, cell| col.min(cell.col)),
        };
        let (rows, cols) = (size.rows() - corner.row, size.cols() - corner.col);
        if rows.max(cols) <= self.plan.ending && !self.was_stuck {
            // A tangle near the corner may be quickest to undo with room to spare.
            let corner = if self.steps.is_empty() {
                size.cell(0)
            } else {
                corner
            };
            (corner, Part::All)
        } else if rows >= cols {
            (corner, Part::TopRow)
        } else {
            (corner, Part::LeftColumn)
        }
    }

    fn end_stage(&mut self, steps: Vec<Direction>, is_stuck: bool) -> Progress {
        (self.stage, self.was_stuck) = (None, is_stuck);
        for step in steps {
            self.board.slide(Move::single(step));
            self.steps.push(step);
        }
        if self.board.is_solved() {
            Progress::Solved(Moves::without_reversals(self.steps.drain(..)))
        } else {
            Progress::Going
        }
    }
}
