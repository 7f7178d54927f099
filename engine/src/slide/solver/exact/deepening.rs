//! Depth-first search for a solution of one exact length.
//!
//! Lengths are tried in rising order, so the first solution found is a shortest one. The stack is
//! explicit, which lets the search stop after any node and go on later.

use super::{Guide, guide::Estimate};
use crate::{
    Direction,
    slide::{Board, Moves, solver::grid},
};

/// The work between two looks at the budget.
const UNIT_NODES: u64 = 1024;

/// Longer than any shortest solution on 16 cells.
const MAX_DEPTH: usize = 256;

/// What a unit of work showed.
pub enum Outcome {
    Unfinished,
    /// No solution is shorter than this, which is more than the length asked for.
    AtLeast(usize),
    Solved(Moves),
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// Four bits a cell: the home of its tile, or 0 for the gap.
    tiles: u64,
    estimates: [Estimate; 2],
    state: u16,
    gap: u8,
    depth: u8,
}

/// The search of one position.
pub struct Deepening {
    board: Board,
    /// The tier and the length that the stack is for.
    round: Option<(usize, usize)>,
    stack: Vec<Node>,
    /// Where the gap was at each depth on the way to the current node.
    gaps: [u8; MAX_DEPTH],
}

impl Deepening {
    pub fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            round: None,
            stack: Vec::new(),
            gaps: [0; MAX_DEPTH],
        }
    }

    /// Does a unit of work, given that nothing is shorter than `length`; counts the nodes too.
    pub fn advance(&mut self, guide: &Guide, length: usize) -> (Outcome, u64) {
        if self.round != Some((guide.rank, length)) {
            let root = self.root(guide);
            let estimate = root.estimates[0].moves().max(root.estimates[1].moves()) as usize;
            if estimate > length {
                return (Outcome::AtLeast(estimate), 0);
            }
            self.round = Some((guide.rank, length));
            self.stack = vec![root];
        }
        let mut nodes = 0;
        while nodes < UNIT_NODES {
            let Some(node) = self.stack.pop() else {
                // All solutions of a position have the same parity.
                return (Outcome::AtLeast(length + 2), nodes);
            };
            self.gaps[usize::from(node.depth)] = node.gap;
            if usize::from(node.depth) == length {
                return (Outcome::Solved(self.moves(guide, length)), nodes);
            }
            nodes += self.expand(guide, &node, length as u32 - u32::from(node.depth) - 1);
        }
        (Outcome::Unfinished, nodes)
    }

    /// Stacks the children that might be solved in the moves left, and counts all that it tried.
    #[inline(always)]
    fn expand(&mut self, guide: &Guide, node: &Node, moves_left: u32) -> u64 {
        let steps = guide.automaton.steps(node.state);
        for step in steps {
            let (from, to) = (usize::from(step.cell), usize::from(node.gap));
            let tile = node.tiles >> (4 * from) & 15;
            let after = |view: usize| {
                guide.views[view].after(node.estimates[view], tile as usize, from, to)
            };
            let estimates = [after(0), after(1)];
            if estimates[0].moves().max(estimates[1].moves()) <= moves_left {
                self.stack.push(Node {
                    tiles: node.tiles ^ tile << (4 * from) ^ tile << (4 * to),
                    estimates,
                    state: step.state,
                    gap: step.cell,
                    depth: node.depth + 1,
                });
            }
        }
        steps.len() as u64
    }

    fn root(&self, guide: &Guide) -> Node {
        let area = self.board.size().area();
        let upright = |cell: usize| usize::from(guide.upright_cells[cell]);
        let mut homes = vec![0; area];
        for (cell, &tile) in self.board.tiles().iter().enumerate() {
            homes[upright(cell)] = upright((usize::from(tile) + area - 1) % area);
        }
        let gap = upright(grid::gap(&self.board));
        let tiles = (0..area).filter(|&cell| cell != gap);
        Node {
            tiles: tiles.map(|cell| (homes[cell] as u64) << (4 * cell)).sum(),
            estimates: guide
                .views
                .each_ref()
                .map(|view| view.estimate(&homes, gap)),
            state: gap as u16,
            gap: gap as u8,
            depth: 0,
        }
    }

    /// The moves on the real board that take its gap along the path of the upright one.
    fn moves(&self, guide: &Guide, length: usize) -> Moves {
        let mut gap = grid::gap(&self.board);
        let step = |&next: &u8| {
            Direction::ALL.into_iter().find(|&direction| {
                let source = grid::source(self.board.size(), gap, direction);
                let source = source.filter(|&cell| guide.upright_cells[cell] == next);
                source.inspect(|&cell| gap = cell).is_some()
            })
        };
        self.gaps[1..=length].iter().filter_map(step).collect()
    }
}
