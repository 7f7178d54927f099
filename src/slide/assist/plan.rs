//! A sequence of moves that is being followed, and how far along it the board is.

use tilework_engine::{
    Direction,
    slide::{Board, Move, Moves},
};
use tilework_worker::SlideSolution;

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub source: Source,
    start: Board,
    steps: Vec<Direction>,
    /// The position after `done` steps.
    board: Board,
    done: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// From the step named, if any, the rest is proven shortest.
    Solver {
        proven_from: Option<usize>,
    },
    Pasted {
        solves: bool,
    },
}

impl Plan {
    pub fn new(start: Board, steps: Vec<Direction>, source: Source) -> Self {
        Self {
            source,
            board: start.clone(),
            start,
            steps,
            done: 0,
        }
    }

    /// The plan to follow from `board`, which `kept` stands at. Only a shorter solution replaces
    /// the kept one, so hints can't go in circles.
    pub fn improved(kept: Option<Self>, board: Board, found: &SlideSolution) -> Self {
        let mut plan = kept
            .filter(|kept| kept.left() <= found.moves.len())
            .unwrap_or_else(|| {
                let source = Source::Solver { proven_from: None };
                Self::new(board, found.moves.steps().to_vec(), source)
            });
        if found.shortest {
            let proven_from = Some(plan.done);
            plan.source = Source::Solver { proven_from };
        }
        plan
    }

    /// Moves to the nearest place where the plan passes through this position, if it does.
    pub fn follow(&mut self, board: &Board) -> bool {
        let mut walker = self.start.clone();
        let places = (0..=self.steps.len()).filter(|&place| {
            let is_there = walker == *board;
            if let Some(&step) = self.steps.get(place) {
                walker.slide(Move::single(step));
            }
            is_there
        });
        let nearest = places.min_by_key(|&place| (place.abs_diff(self.done), place < self.done));
        let Some(place) = nearest else { return false };
        self.done = place;
        self.board.clone_from(board);
        true
    }

    /// Forgets the steps that are done, so that the solver's plan starts where it stands.
    pub fn begin_here(&mut self) {
        let proven_from = self.is_shortest_from(self.done).then_some(0);
        let rest = self.steps.split_off(self.done);
        *self = Self::new(self.board.clone(), rest, Source::Solver { proven_from });
    }

    pub fn next(&self) -> Option<Move> {
        self.steps.get(self.done).copied().map(Move::single)
    }

    /// Takes one step either way, and returns the move that does it.
    pub fn step(&mut self, forward: bool) -> Option<Move> {
        let (slide, done) = if forward {
            (self.next()?, self.done + 1)
        } else {
            let done = self.done.checked_sub(1)?;
            (Move::single(self.steps[done].opposite()), done)
        };
        self.done = done;
        self.board.slide(slide);
        Some(slide)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn done(&self) -> usize {
        self.done
    }

    pub fn left(&self) -> usize {
        self.steps.len() - self.done
    }

    pub fn rest(&self) -> Moves {
        self.steps[self.done..].iter().copied().collect()
    }

    pub fn whole(&self) -> Moves {
        self.steps.iter().copied().collect()
    }

    /// Whether the steps after this many are proven to be a shortest solution.
    pub fn is_shortest_from(&self, done: usize) -> bool {
        matches!(self.source, Source::Solver { proven_from: Some(from) } if from <= done)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: &str = "4 1 2/5 0 3/7 8 6";

    fn found(moves: &str, shortest: bool) -> SlideSolution {
        SlideSolution {
            moves: moves.parse().unwrap(),
            shortest,
            nodes: 0,
            tables: None,
        }
    }

    fn plan(moves: &str) -> Plan {
        Plan::improved(None, START.parse().unwrap(), &found(moves, false))
    }

    #[test]
    fn it_follows_the_board_either_way_until_the_player_leaves() {
        let mut plan = plan("RDL2U2");
        assert!(plan.follow(&"1 2 0/4 5 3/7 8 6".parse().unwrap()));
        assert_eq!(plan.rest().to_string(), "U2");
        assert!(!plan.follow(&"4 0 2/5 1 3/7 8 6".parse().unwrap()));
        assert!(plan.follow(&START.parse().unwrap()));
        assert_eq!((plan.left(), plan.step(false)), (6, None));
    }

    #[test]
    fn a_position_that_comes_twice_is_taken_forward() {
        let mut plan = plan("LRRDL2U2");
        plan.step(true);
        assert!(plan.follow(&START.parse().unwrap()));
        assert_eq!(plan.done(), 2);
    }

    #[test]
    fn only_a_shorter_solution_replaces_the_kept_one() {
        let improve = |kept, moves| {
            let plan = Plan::improved(
                Some(plan(kept)),
                START.parse().unwrap(),
                &found(moves, false),
            );
            plan.rest().to_string()
        };
        assert_eq!(improve("LR2DL2U2", "UDRDL2U2"), "LR2DL2U2");
        assert_eq!(improve("LR2DL2U2", "RDL2U2"), "RDL2U2");
    }

    #[test]
    fn a_proof_does_not_reach_back_to_earlier_steps() {
        let mut kept = plan("LR2DL2U2");
        kept.step(true);
        let board = kept.board().clone();
        let plan = Plan::improved(Some(kept), board, &found("R2DL2U2", true));
        assert!(plan.is_shortest_from(1) && !plan.is_shortest_from(0));
    }
}
