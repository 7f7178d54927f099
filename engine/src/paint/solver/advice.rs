//! Help for a game in progress: how to win from here, or how far to go back.

use serde::{Deserialize, Serialize};

use super::{Progress, Solver, Verdict};
use crate::paint::{Board, Move};

/// The fewest moves to undo, and what can be done from there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    /// Every later position is proved hopeless. Zero if the verdict is on the current position.
    pub undo: usize,
    /// On the position after undoing. It is `Unsolvable` only if the level itself is.
    pub verdict: Verdict,
}

/// Solves the current position, then each earlier one for as long as they are hopeless.
pub struct Adviser {
    /// The positions before the one being solved.
    earlier: Vec<Board>,
    solver: Solver,
    undo: usize,
    /// The nodes spent on hopeless positions; one budget serves for all.
    spent: u64,
}

impl Adviser {
    /// Advice on the position that `line` leads to, or `None` if it can't be played from `start`.
    pub fn new(start: &Board, line: impl IntoIterator<Item = Move>) -> Option<Self> {
        let (mut earlier, mut board) = (Vec::new(), start.clone());
        for played in line {
            earlier.push(board.clone());
            board.make(played)?;
        }
        Some(Self {
            earlier,
            solver: Solver::new(&board),
            undo: 0,
            spent: 0,
        })
    }

    /// Looks at up to about so many more positions, as [`Solver::run`] does.
    pub fn run(&mut self, nodes: u64) -> Option<Advice> {
        let verdict = self.solver.run(nodes)?;
        if verdict == Verdict::Unsolvable
            && let Some(board) = self.earlier.pop()
        {
            let Progress { nodes, budget, .. } = self.progress();
            self.solver = Solver::with_budget(&board, budget.saturating_sub(nodes));
            self.spent = nodes;
            self.undo += 1;
            return None;
        }
        Some(Advice {
            undo: self.undo,
            verdict,
        })
    }

    /// The work in all, and the bounds for the position now being solved.
    pub fn progress(&self) -> Progress {
        let latest = self.solver.progress();
        Progress {
            nodes: latest.nodes + self.spent,
            budget: latest.budget + self.spent,
            ..latest
        }
    }
}
