//! The search for one position: a solution at once, then shorter ones, then a proof.

use super::{
    Tables,
    beam::Improver,
    exact::{Deepening, Outcome},
    grid,
};
use crate::slide::{Board, Move, Moves, teach};

/// The work that a position gets unless somebody asks for more: about a second's worth.
pub const DEFAULT_NODES: u64 = 20_000_000;

/// Most proofs take fewer nodes than this, and until then the beams get only a small share.
const QUICK_PROOF_NODES: u64 = 1_000_000;

/// What is known so far about the way to solve a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Best {
    /// The shortest solution found. No move in it undoes the one before.
    pub moves: Moves,
    /// No solution has fewer moves than this.
    pub lower_bound: usize,
    /// The work done.
    pub nodes: u64,
}

impl Best {
    /// Whether it is proven that no solution is shorter.
    pub fn is_shortest(&self) -> bool {
        self.moves.len() <= self.lower_bound
    }
}

/// A search that has an answer from the start, and a better one the further it is advanced.
pub struct Search {
    board: Board,
    best: Best,
    /// Work comes in small units, so a slice may overrun; the next one is that much shorter.
    nodes_allowed: u64,
    proof: Deepening,
    proof_nodes: u64,
    improver: Improver,
}

impl Search {
    /// A search whose first solution is the one that [`teach`] gives.
    pub fn new(board: &Board) -> Self {
        let stages = teach(board);
        let steps = stages.iter().flat_map(|stage| stage.moves.steps());
        Self {
            board: board.clone(),
            best: Best {
                moves: Moves::without_reversals(steps.copied()),
                lower_bound: grid::manhattan(board),
                nodes: 0,
            },
            nodes_allowed: 0,
            proof: Deepening::new(board),
            proof_nodes: 0,
            improver: Improver::new(board),
        }
    }

    /// Takes a known solution as the one to beat; only a shorter one will replace it.
    ///
    /// Returns `false`, and changes nothing, if it is no solution or is longer than the best.
    pub fn offer(&mut self, moves: &Moves) -> bool {
        let moves = Moves::without_reversals(moves.steps().iter().copied());
        let mut board = self.board.clone();
        let slide = |&step| board.slide(Move::single(step));
        let is_taken = moves.len() <= self.best.moves.len()
            && moves.steps().iter().all(slide)
            && board.is_solved();
        if is_taken {
            self.best.moves = moves;
        }
        is_taken
    }

    /// Works for about this many nodes, or until the best solution is proven shortest.
    ///
    /// The tables may grow between calls. With tables that are not ready, or are for another
    /// size, solutions still improve. How the work is sliced makes no difference to the result.
    pub fn advance(&mut self, tables: &Tables, nodes: u64) {
        self.nodes_allowed = self.nodes_allowed.saturating_add(nodes);
        let guide = tables.guide(self.board.size());
        while self.best.nodes < self.nodes_allowed && !self.best.is_shortest() {
            match &guide {
                Some(guide) if self.is_turn_of_proof() => {
                    let (outcome, nodes) = self.proof.advance(guide, self.best.lower_bound);
                    self.proof_nodes += nodes;
                    self.best.nodes += nodes;
                    match outcome {
                        Outcome::Unfinished => {}
                        Outcome::AtLeast(bound) => self.best.lower_bound = bound,
                        Outcome::Solved(moves) => self.best.moves = moves,
                    }
                }
                _ => {
                    let (shorter, nodes) = self.improver.advance(&self.best.moves);
                    self.best.nodes += nodes;
                    if let Some(moves) = shorter {
                        self.best.moves = moves;
                    }
                }
            }
        }
    }

    /// The best solution so far, and how good it is known to be.
    pub fn best(&self) -> &Best {
        &self.best
    }

    /// Beams get one node for every 16 of a quick proof, and one for every 3 after that.
    fn is_turn_of_proof(&self) -> bool {
        let quick = self.proof_nodes.min(QUICK_PROOF_NODES);
        self.best.nodes - self.proof_nodes >= quick / 16 + (self.proof_nodes - quick) / 3
    }

    /// Spares the proof the lengths that the caller has ruled out by other means.
    pub(super) fn rule_out_below(&mut self, length: usize) {
        self.best.lower_bound = self.best.lower_bound.max(length);
    }
}
