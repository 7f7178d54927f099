//! The search for any solution: move by move, keeping only the most promising positions.

use super::{
    bound::lower_bound,
    state::State,
    terrain::{Step, Terrain},
};

/// A move from a kept position. The better sort first, and equal positions side by side.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    cost: u32,
    key: u64,
    parent: u32,
    step: Step,
}

pub(super) struct Beam<const WORDS: usize> {
    pub width: usize,
    /// The kept positions, all as many moves in. Empty once the beam has run out.
    layer: Vec<State<WORDS>>,
    expanded: usize,
    candidates: Vec<Candidate>,
    /// For each depth and each position kept there, its parent and its move.
    trail: Vec<Vec<(u32, Step)>>,
}

impl<const WORDS: usize> Beam<WORDS> {
    pub fn new(start: State<WORDS>, width: usize) -> Self {
        Self {
            width,
            layer: vec![start],
            expanded: 0,
            candidates: Vec::new(),
            trail: Vec::new(),
        }
    }

    pub fn is_spent(&self) -> bool {
        self.layer.is_empty()
    }

    /// Tries the moves of one position, and returns a solution shorter than `to_beat` if one wins.
    pub fn advance(
        &mut self,
        terrain: &Terrain<WORDS>,
        to_beat: u32,
        nodes: &mut u64,
    ) -> Option<Vec<Step>> {
        let (position, parent) = (*self.layer.get(self.expanded)?, self.expanded as u32);
        let depth = self.trail.len() as u32 + 1;
        for step in position.steps(terrain) {
            *nodes += 1;
            let mut state = position;
            state.make(terrain, step);
            let bound = lower_bound(terrain, &state, to_beat.saturating_sub(depth + 1));
            if depth + bound >= to_beat {
                continue;
            }
            if bound == 0 {
                self.layer.clear();
                return Some(self.line_to(parent, step));
            }
            let (cost, key) = (cost(terrain, &state, bound), state.key(terrain));
            self.candidates.push(Candidate {
                cost,
                key,
                parent,
                step,
            });
        }
        self.expanded += 1;
        if self.expanded == self.layer.len() {
            self.next_layer(terrain);
        } else if self.candidates.len() > 4 * self.width {
            self.keep_best();
        }
        None
    }

    fn keep_best(&mut self) {
        self.candidates.sort_unstable();
        self.candidates.dedup_by_key(|candidate| candidate.key);
        self.candidates.truncate(self.width);
    }

    fn next_layer(&mut self, terrain: &Terrain<WORDS>) {
        self.keep_best();
        let moves: Vec<_> = self
            .candidates
            .drain(..)
            .map(|kept| (kept.parent, kept.step))
            .collect();
        let follow = |&(parent, step): &(u32, Step)| {
            let mut state = self.layer[parent as usize];
            state.make(terrain, step);
            state
        };
        self.layer = moves.iter().map(follow).collect();
        self.trail.push(moves);
        self.expanded = 0;
    }

    fn line_to(&self, mut parent: u32, last: Step) -> Vec<Step> {
        let mut line = vec![last];
        for moves in self.trail.iter().rev() {
            let step;
            (parent, step) = moves[parent as usize];
            line.push(step);
        }
        line.reverse();
        line
    }
}

/// A guess at the work left. Unlike the bound, it sees each group that is still to be painted.
fn cost<const WORDS: usize>(terrain: &Terrain<WORDS>, state: &State<WORDS>, bound: u32) -> u32 {
    let unfinished = state.unfinished(terrain);
    let groups = |cells| terrain.groups(cells & unfinished).count() as u32;
    let groups: u32 = state.by_colour(0).into_iter().map(groups).sum();
    let inner_layers: u32 = (1..terrain.depth)
        .map(|depth| state.reaching(depth).count())
        .sum();
    let stranded = (unfinished - state.mobile()).count();
    4 * (bound + groups + inner_layers) + stranded
}
