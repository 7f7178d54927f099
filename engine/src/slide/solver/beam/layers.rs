//! One beam search: breadth first, keeping only the most promising positions at each depth.

use super::aim::{Aim, Rating};
use crate::{
    Direction,
    slide::{Board, Tile},
};

/// The search gives up after this many layers without a better score.
const PATIENCE: usize = 60;

/// It also gives up when it has kept this many positions, to bound its memory.
const MAX_TRAIL: usize = 1 << 22;

/// The memory of positions already kept has room for this many layers.
const REMEMBERED_LAYERS: usize = 64;

/// What a layer showed.
pub enum Layer {
    Deeper,
    Stuck,
    /// These steps reach the aim.
    Reached(Vec<Direction>),
}

#[derive(Clone, Copy)]
struct Child {
    rating: Rating,
    score: i32,
    parent: u32,
    way: u8,
    old_gap: u8,
}

pub struct Beam {
    aim: Aim,
    width: usize,
    depth: usize,
    layer: Vec<Child>,
    /// The tiles of each position of the layer, end to end.
    tiles: Vec<Tile>,
    /// For every position ever kept, its parent's index here and, in two bits, the step from it.
    trail: Vec<u32>,
    /// Keys by their hash. A clash forgets the older key, which costs a repeat at worst.
    seen: Vec<u32>,
    best_score: i32,
    best_depth: usize,
    // Scratch space, kept from layer to layer.
    children: Vec<Child>,
    ranking: Vec<u32>,
    old_tiles: Vec<Tile>,
}

impl Beam {
    pub fn new(board: &Board, aim: Aim, width: usize) -> Self {
        let rating = aim.rate(board);
        let root = Child {
            rating,
            score: 0,
            parent: 0,
            way: 0,
            old_gap: rating.gap,
        };
        Self {
            aim,
            width,
            depth: 0,
            layer: vec![root],
            tiles: board.tiles().to_vec(),
            trail: vec![0],
            seen: vec![0; (width * REMEMBERED_LAYERS).next_power_of_two()],
            best_score: i32::MAX,
            best_depth: 0,
            children: Vec::new(),
            ranking: Vec::new(),
            old_tiles: Vec::new(),
        }
    }

    /// Goes one move deeper, among positions that might be solved in fewer moves than the limit.
    /// Also returns the nodes that it took.
    pub fn advance(&mut self, limit: usize) -> (Layer, u64) {
        if let Some(index) = self.layer.iter().position(|child| child.rating.is_goal()) {
            return (Layer::Reached(self.steps_to(index)), 1);
        }
        let is_full = self.trail.len() + self.width > MAX_TRAIL;
        if self.layer.is_empty() || is_full || self.depth > self.best_depth + PATIENCE {
            return (Layer::Stuck, 1);
        }
        self.depth += 1;
        let area = self.tiles.len() / self.layer.len();
        let nodes = self.expand(area, limit.saturating_sub(self.depth));
        self.rank();
        self.select(area);
        if let Some(best) = self
            .layer
            .first()
            .filter(|best| best.score < self.best_score)
        {
            (self.best_score, self.best_depth) = (best.score, self.depth);
        }
        (Layer::Deeper, nodes)
    }

    fn expand(&mut self, area: usize, limit: usize) -> u64 {
        self.children.clear();
        let mut nodes = 0;
        let parents = self.layer.iter().zip(self.tiles.chunks_exact(area));
        for (index, (parent, tiles)) in parents.enumerate() {
            let sources = self.aim.sources[usize::from(parent.rating.gap)];
            for (way, source) in sources.into_iter().enumerate() {
                let Some(from) = source.filter(|&cell| cell != parent.old_gap) else {
                    continue;
                };
                nodes += 1;
                let rating = self.aim.after(&parent.rating, tiles, from);
                if usize::from(rating.manhattan) < limit {
                    self.children.push(Child {
                        rating,
                        score: self.aim.score(&rating),
                        parent: index as u32,
                        way: way as u8,
                        old_gap: parent.rating.gap,
                    });
                }
            }
        }
        nodes
    }

    /// Lists the children best first. Scores lie close together, so counting beats comparing.
    fn rank(&mut self) {
        let scores = || self.children.iter().map(|child| child.score);
        let lowest = scores().min().unwrap_or(0);
        let bucket = |score: i32| (score - lowest) as usize;
        let mut starts = vec![0_u32; scores().max().map_or(0, bucket) + 1];
        scores().for_each(|score| starts[bucket(score)] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += std::mem::replace(start, total);
        }
        self.ranking.resize(self.children.len(), 0);
        for (index, score) in scores().enumerate() {
            let start = &mut starts[bucket(score)];
            self.ranking[*start as usize] = index as u32;
            *start += 1;
        }
    }

    /// Makes the next layer of the best children that have not been kept before.
    fn select(&mut self, area: usize) {
        let first_parent = (self.trail.len() - self.layer.len()) as u32;
        std::mem::swap(&mut self.tiles, &mut self.old_tiles);
        self.tiles.clear();
        self.layer.clear();
        for &index in &self.ranking {
            let child = &self.children[index as usize];
            let slot = (child.rating.key >> 32) as usize & (self.seen.len() - 1);
            let mark = child.rating.key as u32 | 1;
            if std::mem::replace(&mut self.seen[slot], mark) == mark {
                continue;
            }
            let start = self.tiles.len();
            self.tiles
                .extend(&self.old_tiles[child.parent as usize * area..][..area]);
            self.tiles[start..].swap(child.old_gap.into(), child.rating.gap.into());
            self.trail
                .push((first_parent + child.parent) << 2 | u32::from(child.way));
            self.layer.push(*child);
            if self.layer.len() == self.width {
                break;
            }
        }
    }

    fn steps_to(&self, index: usize) -> Vec<Direction> {
        let mut position = self.trail.len() - self.layer.len() + index;
        let mut steps = Vec::new();
        while position != 0 {
            let link = self.trail[position] as usize;
            steps.push(Direction::ALL[link & 3]);
            position = link >> 2;
        }
        steps.reverse();
        steps
    }
}
