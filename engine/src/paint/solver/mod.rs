//! Finds a shortest solution, or proves that there is none, in slices of work.

mod advice;
mod beam;
mod bits;
mod bound;
mod deepening;
mod reach;
mod rings;
mod search;
mod state;
mod table;
mod terrain;

pub use advice::{Advice, Adviser};
use search::{AnySearch, Search};
use serde::{Deserialize, Serialize};

use super::{Board, Move};

/// The budget in nodes for boards of one, two and three words of bits, whose nodes cost more.
const BUDGETS: [u64; 3] = [50_000_000, 12_000_000, 8_000_000];

/// What a search has established.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// These moves win, and no fewer do. There are none if the board is already won.
    Shortest(Vec<Move>),
    /// These moves win, but the budget ran out before fewer were ruled out.
    Found(Vec<Move>),
    /// No moves win.
    Unsolvable,
    /// The budget ran out with nothing found and nothing proved.
    Unknown,
}

impl Verdict {
    /// The winning moves, whether or not they are the fewest.
    pub fn solution(&self) -> Option<&[Move]> {
        match self {
            Self::Shortest(moves) | Self::Found(moves) => Some(moves),
            Self::Unsolvable | Self::Unknown => None,
        }
    }
}

/// How far a search has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The positions looked at.
    pub nodes: u64,
    /// The number of nodes at which the search gives up.
    pub budget: u64,
    /// No solution has fewer moves.
    pub at_least: usize,
    /// The length of the best solution so far.
    pub at_most: Option<usize>,
}

/// A search that can be resumed. Drop it to cancel. Its verdict doesn't depend on the slices.
pub struct Solver(Box<dyn AnySearch>);

impl Solver {
    /// A search with the standard budget, which lasts some tens of seconds.
    pub fn new(board: &Board) -> Self {
        Self::with_budget(board, u64::MAX)
    }

    /// A search that gives up after so many nodes, or at the standard budget if that is less.
    pub fn with_budget(board: &Board, nodes: u64) -> Self {
        Self(match terrain::words_for(board) {
            1 => Box::new(Search::<1>::new(board, nodes.min(BUDGETS[0]))),
            2 => Box::new(Search::<2>::new(board, nodes.min(BUDGETS[1]))),
            _ => Box::new(Search::<3>::new(board, nodes.min(BUDGETS[2]))),
        })
    }

    /// Looks at about so many more positions; 10,000 take 5 to 40 ms, by the board's size.
    pub fn run(&mut self, nodes: u64) -> Option<Verdict> {
        self.0.run(self.progress().nodes.saturating_add(nodes))
    }

    /// Runs to the end.
    pub fn finish(&mut self) -> Verdict {
        self.run(u64::MAX).unwrap_or(Verdict::Unknown)
    }

    /// How far it has got.
    pub fn progress(&self) -> Progress {
        self.0.progress()
    }
}
