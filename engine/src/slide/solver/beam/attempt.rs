//! One try at a whole solution: peel rows and columns off the board, then solve the rest at once.

use super::{
    aim::Aim,
    layers::{Beam, Layer},
};
use crate::{
    Direction, Random,
    slide::{Board, Cell, Move, Moves},
};

/// How to go about it.
#[derive(Clone, Copy)]
pub struct Plan {
    /// The positions kept at each depth.
    pub width: usize,
    /// Peeling stops when no more cells than this are left.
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
    /// The top left of the part that the next stage works in.
    corner: Cell,
    stage: Option<Beam>,
}

impl Attempt {
    pub fn new(board: &Board, plan: Plan) -> Self {
        Self {
            plan,
            board: board.clone(),
            steps: Vec::new(),
            corner: Cell { row: 0, col: 0 },
            stage: None,
        }
    }

    /// Does a unit of work toward a solution shorter than the limit, and counts its nodes.
    pub fn advance(&mut self, limit: usize, random: &mut Random) -> (Progress, u64) {
        let Some(beam) = &mut self.stage else {
            self.stage = Some(self.next_stage(random));
            let area = self.board.size().area() as u64;
            return (Progress::Going, 100 + area * area / 8);
        };
        let (layer, nodes) = beam.advance(limit.saturating_sub(self.steps.len()));
        let progress = match layer {
            Layer::Deeper => Progress::Going,
            Layer::Stuck => Progress::Failed,
            Layer::Reached(steps) => self.finish_stage(steps),
        };
        (progress, nodes)
    }

    /// Peels the shorter side, which keeps the rest near to square.
    fn next_stage(&mut self, random: &mut Random) -> Beam {
        let (size, corner) = (self.board.size(), self.corner);
        let (rows, cols) = (size.rows() - corner.row, size.cols() - corner.col);
        if rows * cols <= self.plan.ending {
            self.corner = Cell {
                row: size.rows(),
                col: size.cols(),
            };
        } else if rows >= cols {
            self.corner.row += 1;
        } else {
            self.corner.col += 1;
        }
        let is_wanted = |cell: Cell| cell.row < self.corner.row || cell.col < self.corner.col;
        let aim = Aim::new(size, corner, is_wanted, random);
        Beam::new(&self.board, aim, self.plan.width)
    }

    fn finish_stage(&mut self, steps: Vec<Direction>) -> Progress {
        self.stage = None;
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
