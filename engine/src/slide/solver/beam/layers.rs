//! One beam search: breadth first, keeping only the most promising positions at each depth.

use super::{
    aim::{Aim, Rating},
    cell_set::CellSet,
};
use crate::{
    Direction,
    slide::{Board, Tile, solver::ranking::Ranking},
};

/// A position's index in its layer and a step fit 16 bits together.
pub const MAX_WIDTH: usize = 1 << 14;

/// The search gives up after this many layers without a better score.
const PATIENCE: usize = 60;

/// It also gives up when it has kept this many positions, to bound its memory.
const MAX_TRAIL: usize = 1 << 22;

/// The memory of positions already kept has room for this many layers, and is never tiny.
const REMEMBERED_LAYERS: usize = 32;
const MIN_REMEMBERED: usize = 1 << 13;

/// What a layer showed.
pub enum Layer {
    Deeper,
    /// No position is left that could beat the limit.
    TooLong,
    /// There is no headway. These steps lead to the best position that was met.
    Stuck(Vec<Direction>),
    /// These steps reach the aim.
    Reached(Vec<Direction>),
}

#[derive(Clone, Copy)]
struct Child {
    rating: Rating,
    parent: u16,
    way: u8,
    old_gap: u8,
    /// Whether the tile that slid is wanted, and not yet home.
    has_slid_stray: bool,
}

pub struct Beam {
    aim: Aim,
    width: usize,
    layer: Vec<Child>,
    /// The tiles of each position of the layer, end to end.
    tiles: Vec<Tile>,
    /// The [strays](Aim::strays) of each.
    strays: Vec<CellSet>,
    /// For each layer after the first, each position's parent and, in two bits, the step from it.
    trail: Vec<Vec<u16>>,
    trail_length: usize,
    /// Keys by their hash. A clash forgets the older key, which costs a repeat at worst.
    seen: Vec<u32>,
    best_score: i32,
    best_depth: usize,
    // Scratch space, kept from layer to layer.
    children: Vec<Child>,
    scores: Vec<i32>,
    ranking: Ranking,
    old_tiles: Vec<Tile>,
    old_strays: Vec<CellSet>,
}

impl Beam {
    pub fn new(board: &Board, aim: Aim, width: usize) -> Self {
        let rating = aim.rate(board);
        let root = Child {
            rating,
            parent: 0,
            way: 0,
            old_gap: rating.gap,
            has_slid_stray: false,
        };
        Self {
            strays: vec![aim.strays(board)],
            aim,
            width,
            layer: vec![root],
            tiles: board.tiles().to_vec(),
            trail: Vec::new(),
            trail_length: 0,
            seen: vec![
                0;
                (width * REMEMBERED_LAYERS)
                    .max(MIN_REMEMBERED)
                    .next_power_of_two()
            ],
            best_score: i32::MAX,
            best_depth: 0,
            children: Vec::new(),
            scores: Vec::new(),
            ranking: Ranking::default(),
            old_tiles: Vec::new(),
            old_strays: Vec::new(),
        }
    }

    /// Goes one move deeper, among positions that might be solved in fewer moves than the limit.
    /// Also returns the nodes that it took.
    pub fn advance(&mut self, limit: usize) -> (Layer, u64) {
        if let Some(index) = self.strays.iter().position(CellSet::is_empty) {
            return (Layer::Reached(self.steps_to(self.trail.len(), index)), 1);
        }
        if self.layer.is_empty() {
            return (Layer::TooLong, 1);
        }
        let depth = self.trail.len() + 1;
        if self.trail_length > MAX_TRAIL || depth > self.best_depth + PATIENCE {
            return (Layer::Stuck(self.steps_to(self.best_depth, 0)), 1);
        }
        let area = self.tiles.len() / self.layer.len();
        let nodes = self.expand(area, limit.saturating_sub(depth));
        let score = self.select(area);
        if let Some(score) = score.filter(|&score| score < self.best_score) {
            (self.best_score, self.best_depth) = (score, depth);
        }
        (Layer::Deeper, nodes)
    }

    fn expand(&mut self, area: usize, limit: usize) -> u64 {
        self.children.clear();
        self.scores.clear();
        let mut nodes = 0;
        let parents = self.layer.iter().zip(self.tiles.chunks_exact(area));
        for (index, (parent, tiles)) in parents.enumerate() {
            let strays = &self.strays[index];
            let sources = self.aim.sources[usize::from(parent.rating.gap)];
            for (way, source) in sources.into_iter().enumerate() {
                let Some(from) = source.filter(|&cell| cell != parent.old_gap) else {
                    continue;
                };
                nodes += 1;
                let rating = self.aim.after(&parent.rating, tiles, from);
                if usize::from(rating.manhattan) < limit {
                    let tile = tiles[usize::from(from)];
                    let has_slid_stray = self.aim.is_stray(tile, parent.rating.gap);
                    self.scores
                        .push(self.aim.score(&rating, strays, has_slid_stray));
                    self.children.push(Child {
                        rating,
                        parent: index as u16,
                        way: way as u8,
                        old_gap: parent.rating.gap,
                        has_slid_stray,
                    });
                }
            }
        }
        nodes
    }

    /// Makes the next layer of the best children that have not been kept before, and returns the
    /// best score among them.
    fn select(&mut self, area: usize) -> Option<i32> {
        std::mem::swap(&mut self.strays, &mut self.old_strays);
        std::mem::swap(&mut self.tiles, &mut self.old_tiles);
        self.tiles.clear();
        self.strays.clear();
        self.layer.clear();
        let mut best_score = None;
        for &index in self.ranking.of(&self.scores) {
            let child = &self.children[index as usize];
            let slot = (child.rating.key >> 32) as usize & (self.seen.len() - 1);
            let mark = child.rating.key as u32 | 1;
            if std::mem::replace(&mut self.seen[slot], mark) == mark {
                continue;
            }
            let start = self.tiles.len();
            self.tiles
                .extend(&self.old_tiles[usize::from(child.parent) * area..][..area]);
            self.tiles[start..].swap(child.old_gap.into(), child.rating.gap.into());
            self.strays.push(self.old_strays[usize::from(child.parent)]);
            let strays = &mut self.strays[self.layer.len()];
            strays.set(child.rating.gap, false);
            strays.set(child.old_gap, child.has_slid_stray);
            best_score = best_score.or(Some(self.scores[index as usize]));
            self.layer.push(*child);
            if self.layer.len() == self.width {
                break;
            }
        }
        let link = |child: &Child| child.parent << 2 | u16::from(child.way);
        self.trail.push(self.layer.iter().map(link).collect());
        self.trail_length += self.layer.len();
        best_score
    }

    fn steps_to(&self, depth: usize, mut index: usize) -> Vec<Direction> {
        let mut steps = Vec::new();
        for links in self.trail[..depth].iter().rev() {
            let link = usize::from(links[index]);
            steps.push(Direction::ALL[link & 3]);
            index = link >> 2;
        }
        steps.reverse();
        steps
    }
}
