//! Short solutions without proof: beam searches, each wider than the one before.

mod aim;
mod attempt;
mod cell_set;
mod layers;
mod weights;

use self::{
    attempt::{Attempt, Plan, Progress},
    layers::MAX_WIDTH,
};
use crate::{
    Random,
    slide::{Board, Moves},
};

const FIRST_WIDTH: usize = 32;

/// A beam seldom gets stuck when no side is longer than this.
const SURE_ENDING: usize = 5;

/// Above this many cells a position takes longer to copy, and a line takes more moves to peel.
const LARGE_AREA: usize = 100;

/// An endless series of attempts at one position.
pub struct Improver {
    board: Board,
    random: Random,
    attempts: usize,
    attempt: Option<Attempt>,
}

impl Improver {
    pub fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            random: Random::from_seed(0),
            attempts: 0,
            attempt: None,
        }
    }

    /// Does a unit of work. Returns a solution if it beats the best, and the nodes it took.
    pub fn advance(&mut self, best: &Moves) -> (Option<Moves>, u64) {
        let mut attempt = self.attempt.take().unwrap_or_else(|| self.next_attempt());
        let (progress, nodes) = attempt.advance(best.len(), &mut self.random);
        let shorter = match progress {
            Progress::Going => {
                self.attempt = Some(attempt);
                None
            }
            Progress::Failed => None,
            Progress::Solved(moves) => Some(moves).filter(|moves| moves.len() < best.len()),
        };
        (shorter, nodes * self.node_cost())
    }

    fn is_large(&self) -> bool {
        self.board.size().area() > LARGE_AREA
    }

    /// A node of a beam takes about as long as this many nodes of a proof.
    fn node_cost(&self) -> u64 {
        if self.is_large() { 3 } else { 2 }
    }

    /// Peeling first is surer, and going for the whole board is often shorter, so they take turns.
    fn next_attempt(&mut self) -> Attempt {
        // Any wider, and the beam would run out of memory before it had peeled a long line.
        let widest = MAX_WIDTH / if self.is_large() { 4 } else { 1 };
        let width = (FIRST_WIDTH << self.attempts.min(16)).min(widest);
        let ending = [SURE_ENDING, usize::MAX][self.attempts % 2];
        self.attempts += 1;
        Attempt::new(&self.board, Plan { width, ending })
    }
}
