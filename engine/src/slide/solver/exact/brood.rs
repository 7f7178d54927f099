//! The inner loop of a proof: from a batch of positions to those children that are worth a visit.
//!
//! The work is laid out in passes over the whole batch, for two reasons. Most table look-ups miss
//! the processor's cache, and in a tight loop of their own they overlap. And a pass can drop a
//! child by not counting it, where a branch would be guessed wrong half the time.

use super::{
    Guide,
    automaton::Step,
    guide::{Estimate, Probe, View},
};
use crate::slide::solver::ranking::Ranking;

/// The positions that are expanded together.
pub const BATCH: usize = 128;

/// Room for all their children. A remainder by this stands in for a bounds check.
const ROOM: usize = 4 * BATCH;

/// A position on the way down.
#[derive(Clone, Copy, Default)]
pub struct Node {
    /// Four bits a cell: the home of its tile, or 0 for the gap.
    pub tiles: u64,
    pub estimates: [Estimate; 2],
    /// The step that led here, which tells where the gap is.
    pub step: Step,
    /// The index of the node before that step, in the level above.
    pub parent: u16,
}

impl Node {
    #[inline]
    fn tile(&self, cell: u8) -> u64 {
        self.tiles >> (4 * cell) & 15
    }
}

#[derive(Clone, Copy, Default)]
struct Child {
    parent: u16,
    step: Step,
}

/// Working space for the children of one batch.
pub struct Brood {
    children: [Child; ROOM],
    /// The children that no view has ruled out yet.
    hopeful: [u16; ROOM],
    probes: [Probe; ROOM],
    estimates: [[Estimate; ROOM]; 2],
    scores: Vec<i32>,
    ranking: Ranking,
}

impl Brood {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            children: [Child::default(); ROOM],
            hopeful: [0; ROOM],
            probes: [Probe::default(); ROOM],
            estimates: [[Estimate::default(); ROOM]; 2],
            scores: Vec::new(),
            ranking: Ranking::default(),
        })
    }

    /// Fills `below` with the children that might be solved in the moves left, the most promising
    /// first. The batch starts at index `first` of its level. Returns how many children it tried.
    pub fn expand(
        &mut self,
        guide: &Guide,
        batch: &[Node],
        first: usize,
        moves_left: u32,
        below: &mut Vec<Node>,
    ) -> usize {
        let mut tried = 0;
        for (node, parent) in batch.iter().zip(0..) {
            let state = guide.automaton.state(node.step.state);
            self.children[tried..][..4]
                .copy_from_slice(&state.steps.map(|step| Child { parent, step }));
            tried += usize::from(state.count);
        }
        (self.hopeful[..tried].iter_mut().zip(0..)).for_each(|(slot, index)| *slot = index);
        let count = self.sift::<0>(&guide.views[0], batch, tried, moves_left);
        let count = self.sift::<1>(&guide.views[1], batch, count, moves_left);

        let estimates = |index: usize| [self.estimates[0][index], self.estimates[1][index]];
        let hopeful = &self.hopeful[..count];
        self.scores.clear();
        self.scores.extend(hopeful.iter().map(|&index| {
            let [one, other] = estimates(usize::from(index) % ROOM);
            (one.moves() + other.moves()) as i32
        }));
        below.clear();
        below.extend(self.ranking.of(&self.scores).iter().map(|&place| {
            let index = usize::from(hopeful[place as usize]) % ROOM;
            let Child { parent, step } = self.children[index];
            let node = &batch[usize::from(parent)];
            let tile = node.tile(step.cell);
            Node {
                tiles: node.tiles ^ tile << (4 * step.cell) ^ tile << (4 * node.step.cell),
                estimates: estimates(index),
                step,
                parent: first as u16 + parent,
            }
        }));
        tried
    }

    /// Estimates the first `count` hopeful children in one view, and returns how many remain.
    #[inline(never)]
    fn sift<const VIEW: usize>(
        &mut self,
        view: &View,
        batch: &[Node],
        count: usize,
        moves_left: u32,
    ) -> usize {
        let estimates = &mut self.estimates[VIEW];
        let probes = &mut self.probes[..count];
        for (probe, &index) in probes.iter_mut().zip(&self.hopeful) {
            let index = usize::from(index) % ROOM;
            let Child { parent, step } = self.children[index];
            let node = &batch[usize::from(parent)];
            let (tile, from, to) = (
                node.tile(step.cell) as usize,
                step.cell.into(),
                node.step.cell.into(),
            );
            (estimates[index], *probe) = view.slide(node.estimates[VIEW], tile, from, to);
        }
        view.look_up(probes);
        let mut kept = 0;
        for (place, &probe) in probes.iter().enumerate() {
            let index = self.hopeful[place % ROOM];
            let estimate = &mut estimates[usize::from(index) % ROOM];
            estimate.correct(probe);
            self.hopeful[kept % ROOM] = index;
            kept += usize::from(estimate.moves() <= moves_left);
        }
        kept
    }
}
