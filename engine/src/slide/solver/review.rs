//! Which moves of a game led away from the goal, and what would have been better.
//!
//! Neighbouring positions are exactly one move apart in distance. So, working back from the end,
//! each position needs one question answered: is there a solution two moves shorter than the
//! step that was played followed by the best from there?

use std::iter;

use super::{Search, Tables, exact::MAX_CELLS};
use crate::{
    Direction,
    slide::{Board, Move},
};

/// The judgement of one single-tile step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The length of the shortest solution before the step.
    pub distance: usize,
    /// If the step led away from the goal: a step that leads toward it. A step from the solved
    /// board leads away too, but has a distance of 0 and nothing better.
    pub better: Option<Direction>,
}

/// The review of one game, made a slice at a time.
pub struct Review {
    /// The steps that lead from the start to `board`.
    steps: Vec<Direction>,
    board: Board,
    search: Search,
    /// The step that was played from `board`; none at the end of the game.
    played: Option<Direction>,
    /// Last step first, until the review is finished.
    verdicts: Vec<Verdict>,
    total: usize,
}

impl Review {
    /// A review of these steps, unless one is illegal or the board has more than 16 cells.
    pub fn new(start: &Board, steps: &[Direction]) -> Option<Self> {
        let mut board = start.clone();
        let slide = |&step| board.slide(Move::single(step));
        (start.size().area() <= MAX_CELLS && steps.iter().all(slide)).then(|| Self {
            steps: steps.to_vec(),
            search: Search::new(&board),
            board,
            played: None,
            verdicts: Vec::new(),
            total: steps.len(),
        })
    }

    /// Works for about this many nodes. It takes tables that are ready for the board's size.
    pub fn advance(&mut self, tables: &Tables, nodes: u64) {
        /// What it costs to set up a search, so that a run of easy positions ends a slice too.
        const SETUP_NODES: u64 = 2_000;
        let mut left = nodes;
        while left > 0 && self.verdicts().is_none() {
            let before = self.search.best().nodes;
            self.search.advance(tables, left);
            if !self.search.best().is_shortest() {
                return;
            }
            left = left.saturating_sub(self.search.best().nodes - before + SETUP_NODES);
            self.judge();
            self.step_back();
        }
    }

    /// The share of the steps that have been judged, from 0 to 1.
    pub fn progress(&self) -> f64 {
        match self.total {
            0 => 1.0,
            total => self.verdicts.len() as f64 / total as f64,
        }
    }

    /// One verdict for each step, in the order played, once all have been judged.
    pub fn verdicts(&self) -> Option<&[Verdict]> {
        (self.verdicts.len() == self.total).then_some(&self.verdicts)
    }

    fn judge(&mut self) {
        let Some(played) = self.played else { return };
        // The played step heads the offered solution, which only a shorter one replaces.
        let shortest = self.search.best().moves.steps();
        self.verdicts.push(Verdict {
            distance: shortest.len(),
            better: shortest.first().copied().filter(|&step| step != played),
        });
    }

    fn step_back(&mut self) {
        self.played = self.steps.pop();
        let Some(played) = self.played else {
            return self.verdicts.reverse();
        };
        self.board.slide(Move::single(played.opposite()));
        let mut search = Search::new(&self.board);
        let rest = self.search.best().moves.steps();
        search.offer(&iter::once(played).chain(rest.iter().copied()).collect());
        search.rule_out_below(rest.len().saturating_sub(1));
        self.search = search;
    }
}
