//! Every natural way to carry a tile: a step nearer at a time, with the gap going straight round.
//!
//! Advice must hold whichever of them a player takes, and not only for the shortest.

use std::collections::{HashMap, HashSet};

use super::line::apart;
use crate::{
    Direction,
    slide::{Board, Cell, Moves, Size, Tile},
};

/// Where the carried tile, a bystander and the gap are.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Placing {
    tile: Cell,
    pub other: Cell,
    pub gap: Cell,
}

pub(super) struct Carry {
    /// A shortest one. It is empty if there is none, or nothing to do.
    pub moves: Moves,
    /// How they can end.
    pub endings: Vec<Placing>,
}

struct Floor {
    size: Size,
    is_free: Vec<bool>,
    /// For a tile's cell and its next, how far the gap is from that on each cell.
    distances: HashMap<(Cell, Cell), Vec<usize>>,
}

impl Carry {
    pub fn of(board: &Board, tile: Tile, other: Tile, target: Cell, fixed: &[Tile]) -> Self {
        let (size, gap) = (board.size(), board.gap());
        let [tile, other] = [tile, other].map(|it| board.cell_of(it).unwrap_or(gap));
        let mut floor = Floor {
            size,
            is_free: board.tiles().iter().map(|it| !fixed.contains(it)).collect(),
            distances: HashMap::new(),
        };
        let start = Placing { tile, other, gap };
        // Each placing comes with its parent's index and the step from there.
        let mut queue = vec![(start, None::<(usize, Direction)>)];
        let (mut seen, mut index) = (HashSet::from([start]), 0);
        while let Some(&(placing, _)) = queue.get(index) {
            for (step, gap) in floor.natural_steps(placing, target) {
                let moved = |cell| if cell == gap { placing.gap } else { cell };
                let (tile, other) = (moved(placing.tile), moved(placing.other));
                let next = Placing { tile, other, gap };
                if seen.insert(next) {
                    queue.push((next, Some((index, step))));
                }
            }
            index += 1;
        }
        let endings = queue.iter().filter(|it| it.0.tile == target);
        let last = endings.clone().next().and_then(|it| it.1);
        let links = Vec::from_iter(std::iter::successors(last, |link| queue[link.0].1));
        Self {
            moves: links.iter().rev().map(|link| link.1).collect(),
            endings: endings.map(|it| it.0).collect(),
        }
    }
}

impl Floor {
    fn index(&self, cell: Cell) -> usize {
        cell.row * self.size.cols() + cell.col
    }

    /// The free cells beside one, each with the step that brings its tile to that.
    fn around(&self, cell: Cell) -> impl Iterator<Item = (Direction, Cell)> {
        Direction::ALL.into_iter().filter_map(move |step| {
            let source = self.size.step(cell, step.opposite(), 1)?;
            self.is_free[self.index(source)].then_some((step, source))
        })
    }

    /// Each step, and where it leaves the gap.
    fn natural_steps(&mut self, placing: Placing, target: Cell) -> Vec<(Direction, Cell)> {
        let Placing { tile, gap, .. } = placing;
        let is_nearer = |cell: &Cell| apart(*cell, target) < apart(tile, target);
        let fronts = Vec::from_iter(self.around(tile).map(|it| it.1).filter(is_nearer));
        if fronts.contains(&gap) {
            return self.around(gap).filter(|it| it.1 == tile).collect();
        }
        let mut steps = Vec::new();
        for front in fronts {
            if !self.distances.contains_key(&(tile, front)) {
                let distances = self.distances_to(front, tile);
                self.distances.insert((tile, front), distances);
            }
            let distance = |cell| self.distances[&(tile, front)][self.index(cell)];
            steps.extend(self.around(gap).filter(|it| distance(it.1) < distance(gap)));
        }
        steps
    }

    fn distances_to(&self, front: Cell, tile: Cell) -> Vec<usize> {
        let mut distances = vec![usize::MAX; self.size.area()];
        distances[self.index(front)] = 0;
        let (mut queue, mut index) = (vec![front], 0);
        while let Some(&cell) = queue.get(index) {
            for (_, next) in self.around(cell) {
                if next != tile && distances[self.index(next)] == usize::MAX {
                    distances[self.index(next)] = distances[self.index(cell)] + 1;
                    queue.push(next);
                }
            }
            index += 1;
        }
        distances
    }
}
