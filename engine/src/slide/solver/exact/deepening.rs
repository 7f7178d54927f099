//! Depth-first search for a solution of one exact length.
//!
//! Lengths are tried in rising order, so the first solution found is a shortest one. The search
//! goes down a batch of positions at a time and keeps its own stack, so it can stop after any batch.

use super::{
    Guide,
    automaton::Step,
    brood::{BATCH, Brood, Node},
};
use crate::{
    Direction,
    slide::{Board, Moves, solver::grid},
};

/// What a unit of work showed.
pub enum Outcome {
    Unfinished,
    /// No solution is shorter than this, which is more than the length asked for.
    AtLeast(usize),
    Solved(Moves),
}

/// The children of one batch, the most promising first.
#[derive(Default)]
struct Level {
    nodes: Vec<Node>,
    expanded: usize,
}

/// The search of one position.
pub struct Deepening {
    board: Board,
    /// The tier and the length that the levels are for.
    round: Option<(usize, usize)>,
    levels: Vec<Level>,
    depth: usize,
    brood: Box<Brood>,
}

impl Deepening {
    pub fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            round: None,
            levels: Vec::new(),
            depth: 0,
            brood: Brood::new(),
        }
    }

    /// Expands one batch, given that nothing is shorter than `length`; counts the nodes too.
    pub fn advance(&mut self, guide: &Guide, length: usize) -> (Outcome, u64) {
        if self.round != Some((guide.rank, length)) {
            let root = self.root(guide);
            let estimate = root.estimates[0].moves().max(root.estimates[1].moves()) as usize;
            if estimate > length {
                return (Outcome::AtLeast(estimate), 0);
            }
            self.round = Some((guide.rank, length));
            self.levels.resize_with(length + 1, Level::default);
            self.levels[0] = Level {
                nodes: vec![root],
                expanded: 0,
            };
            self.depth = 0;
        }
        while self.levels[self.depth].expanded == self.levels[self.depth].nodes.len() {
            let Some(depth) = self.depth.checked_sub(1) else {
                // All solutions of a position have the same parity.
                return (Outcome::AtLeast(length + 2), 0);
            };
            self.depth = depth;
        }
        let [level, below, ..] = &mut self.levels[self.depth..] else {
            return (Outcome::Solved(self.moves(guide)), 0);
        };
        self.depth += 1;
        let first = level.expanded;
        level.expanded = level.nodes.len().min(first + BATCH);
        below.expanded = 0;
        let batch = &level.nodes[first..level.expanded];
        let moves_left = (length - self.depth) as u32;
        let nodes = self
            .brood
            .expand(guide, batch, first, moves_left, &mut below.nodes);
        (Outcome::Unfinished, nodes as u64)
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
            step: Step {
                cell: gap as u8,
                state: gap as u16,
            },
            parent: 0,
        }
    }

    /// The moves on the real board that lead to the first node of the last level.
    fn moves(&self, guide: &Guide) -> Moves {
        let mut index = 0;
        let climb = |level: &Level| {
            let node = &level.nodes[index];
            index = node.parent.into();
            node.step.cell
        };
        let gaps: Vec<u8> = self.levels[1..].iter().rev().map(climb).collect();
        let mut gap = grid::gap(&self.board);
        let step = |&next: &u8| {
            Direction::ALL.into_iter().find(|&direction| {
                let source = grid::source(self.board.size(), gap, direction);
                let source = source.filter(|&cell| guide.upright_cells[cell] == next);
                source.inspect(|&cell| gap = cell).is_some()
            })
        };
        gaps.iter().rev().filter_map(step).collect()
    }
}
