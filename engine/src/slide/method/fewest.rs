//! The fewest moves for one stage.
//!
//! The search goes a move at a time over the places of the stage's own tiles and the gap, and drops
//! whatever can't beat the best way known. Where that leaves too many it keeps the most promising,
//! and its answer is then no longer proven.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{
    aim::{Aim, after},
    goal::Goal,
    line::apart,
};
use crate::{
    Direction,
    slide::{Board, Cell, GAP, Moves, Size},
};

/// A stage with no more placings than this is searched in full. A row of a 4×4 has 524,160.
const MAX_FULL_PLACINGS: f64 = 600_000.0;
/// How many placings a first, quick pass keeps at each move, if it can afford them.
const QUICK_WIDTH: usize = 150;
/// What a pass may cost, in comparisons of two tiles. It takes some tenths of a second.
const EFFORT: usize = 40_000_000;

/// The shortest way that was found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fewest {
    /// They reach the goal.
    pub moves: Moves,
    /// Whether no way that leaves the finished tiles alone is shorter.
    pub is_proven: bool,
}

/// A shortest way to the goal, or a short one, and never longer than a `known` way.
/// `None` if the goal does not suit the board.
pub fn fewest(board: &Board, goal: Goal, known: Option<&Moves>) -> Option<Fewest> {
    if !goal.suits(board) {
        return None;
    }
    let known = known
        .filter(|known| goal.is_met(&after(board, known)))
        .cloned();
    let mut moves = known
        .into_iter()
        .chain([by_method(board, goal)])
        .min_by_key(Moves::len)?;
    let search = Search::new(board, goal);
    let (found, mut is_proven) =
        search.beat(moves.len(), search.width(moves.len()).min(QUICK_WIDTH));
    moves = found.unwrap_or(moves);
    let width = search.width(moves.len());
    if width > QUICK_WIDTH {
        let (found, is_complete) = search.beat(moves.len(), width);
        (moves, is_proven) = (found.unwrap_or(moves), is_complete);
    }
    Some(Fewest { moves, is_proven })
}

fn by_method(board: &Board, goal: Goal) -> Moves {
    let (mut board, mut steps) = (board.clone(), Vec::new());
    while !goal.is_met(&board) {
        let aim = match goal.line(board.size()) {
            Some(line) => Some(Aim::in_line(&board, line)),
            None => Aim::next(&board),
        };
        let Some(Aim { moves, .. }) = aim else { break };
        board = after(&board, &moves);
        steps.extend(moves.steps());
    }
    steps.into_iter().collect()
}

/// The index of each tile's cell, and last the gap's.
type Placing = Vec<u8>;

struct Search {
    size: Size,
    start: Placing,
    homes: Vec<Cell>,
    cells: Vec<Cell>,
    is_free: Vec<bool>,
}

impl Search {
    fn new(board: &Board, goal: Goal) -> Self {
        let (size, tiles) = (board.size(), goal.tiles(board.size()));
        let index = |tile| board.tiles().iter().position(|&it| it == tile).unwrap_or(0) as u8;
        let locked = goal.locked(size);
        Self {
            size,
            start: tiles.iter().copied().chain([GAP]).map(index).collect(),
            homes: tiles.iter().map(|&tile| board.home(tile)).collect(),
            cells: (0..size.area()).map(|index| size.cell(index)).collect(),
            is_free: board
                .tiles()
                .iter()
                .map(|tile| !locked.contains(tile))
                .collect(),
        }
    }

    fn width(&self, depth: usize) -> usize {
        let (free, count) = (
            self.is_free.iter().filter(|it| **it).count(),
            self.start.len(),
        );
        let placings: f64 = (0..count).map(|taken| (free - taken) as f64).product();
        match placings <= MAX_FULL_PLACINGS {
            true => usize::MAX,
            false => EFFORT / depth.max(1) / (count * count + 40),
        }
    }

    /// A way of fewer than `bound` moves if it finds one, and whether it left nothing untried.
    fn beat(&self, bound: usize, width: usize) -> (Option<Moves>, bool) {
        // For each move, how each placing came about: from which of the move before, and by what step.
        let mut trail: Vec<Vec<(u32, Direction)>> = Vec::new();
        let (mut layer, mut before, mut is_complete) = (vec![self.start.clone()], Vec::new(), true);
        while !layer.is_empty() && trail.len() + 1 < bound {
            // Every move changes the gap's colour on a chessboard, so only these can be met again.
            let mut seen: HashSet<Placing> = std::mem::take(&mut before).into_iter().collect();
            let mut next = Vec::new();
            for (parent, placing) in layer.iter().enumerate() {
                for (step, child) in self.children(placing) {
                    let distance = self.distance(&child);
                    if distance == 0 {
                        return (Some(retrace(&trail, (parent as u32, step))), is_complete);
                    }
                    if trail.len() + 1 + distance < bound && seen.insert(child.clone()) {
                        next.push((child, (parent as u32, step)));
                    }
                }
            }
            if next.len() > width {
                next.sort_by_cached_key(|(placing, _)| self.estimate(placing));
                next.truncate(width);
                is_complete = false;
            }
            let (placings, links) = next.into_iter().unzip();
            before = std::mem::replace(&mut layer, placings);
            trail.push(links);
        }
        (None, is_complete)
    }

    fn children(&self, placing: &Placing) -> impl Iterator<Item = (Direction, Placing)> {
        let gap = placing[self.homes.len()];
        Direction::ALL.into_iter().filter_map(move |step| {
            let source = self
                .size
                .step(self.cells[usize::from(gap)], step.opposite(), 1)?;
            let source = self.size.index(source).filter(|&it| self.is_free[it])? as u8;
            let swapped = |&cell: &u8| {
                if cell == gap {
                    source
                } else if cell == source {
                    gap
                } else {
                    cell
                }
            };
            Some((step, placing.iter().map(swapped).collect()))
        })
    }

    fn tiles<'a>(&'a self, placing: &'a Placing) -> impl Iterator<Item = (Cell, Cell)> + Clone {
        let cells = placing.iter().map(|&index| self.cells[usize::from(index)]);
        cells.zip(self.homes.iter().copied())
    }

    /// No way is shorter than this.
    fn distance(&self, placing: &Placing) -> usize {
        self.tiles(placing)
            .map(|(cell, home)| apart(cell, home))
            .sum()
    }

    /// About how many moves are left: several for each step of a tile, more for two in each other's way.
    fn estimate(&self, placing: &Placing) -> usize {
        let (tiles, gap) = (
            self.tiles(placing),
            self.cells[usize::from(placing[self.homes.len()])],
        );
        let astray = tiles.clone().filter(|(cell, home)| cell != home);
        let to_nearest = astray.map(|(cell, _)| apart(cell, gap)).min().unwrap_or(0);
        let crossings = tiles.clone().enumerate().map(|(index, one)| {
            let is_crossed = |other: &(Cell, Cell)| {
                (one.1.row == other.1.row && one.1.col < other.1.col && one.0.col > other.0.col)
                    || (one.1.col == other.1.col
                        && one.1.row < other.1.row
                        && one.0.row > other.0.row)
            };
            tiles.clone().skip(index + 1).filter(is_crossed).count()
        });
        4 * self.distance(placing) + 3 * crossings.sum::<usize>() + to_nearest
    }
}

fn retrace(trail: &[Vec<(u32, Direction)>], last: (u32, Direction)) -> Moves {
    let (mut parent, mut steps) = (last.0, vec![last.1]);
    for links in trail.iter().rev() {
        let (earlier, step) = links[parent as usize];
        steps.push(step);
        parent = earlier;
    }
    steps.into_iter().rev().collect()
}
