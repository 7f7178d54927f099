//! The exact search: depth first under a limit that rises until a win fits (IDA*).
//!
//! Every move uses up a dot, so all ways to a position are equally long, and what is proved about
//! it holds however it was reached.

use super::{
    bound::{NEVER, lower_bound},
    state::{Footprint, State, Steps},
    table::Table,
    terrain::{Step, Terrain},
};

/// A move that need not be tried, because it was tried before others that it commutes with.
#[derive(Clone, Copy)]
struct Sleeper<const WORDS: usize> {
    step: Step,
    footprint: Footprint<WORDS>,
    /// A shortest solution that makes this move here has at least this many moves in all.
    length: u32,
}

/// A position on the line being tried.
struct Frame<const WORDS: usize> {
    state: State<WORDS>,
    key: u64,
    /// The move that led here.
    arrival: Option<(Step, Footprint<WORDS>)>,
    untried: Steps<WORDS>,
    /// Where its sleepers begin. Each move tried becomes one.
    first_sleeper: usize,
}

pub(super) struct Deepening<const WORDS: usize> {
    start: State<WORDS>,
    /// No solution is shorter than this.
    pub limit: u32,
    table: Table,
    frames: Vec<Frame<WORDS>>,
    sleepers: Vec<Sleeper<WORDS>>,
}

impl<const WORDS: usize> Deepening<WORDS> {
    pub fn new(terrain: &Terrain<WORDS>, start: State<WORDS>) -> Self {
        Self {
            start,
            limit: lower_bound(terrain, &start, NEVER),
            table: Table::new(),
            frames: Vec::new(),
            sleepers: Vec::new(),
        }
    }

    /// Looks at one more position, and returns a shortest solution if that wins.
    pub fn advance(&mut self, terrain: &Terrain<WORDS>) -> Option<Vec<Step>> {
        let (mut state, step) = self.next_step(terrain)?;
        let footprint = state.make(terrain, step);
        let depth = self.frames.len() as u32;
        let mut bound = lower_bound(terrain, &state, self.limit - depth);
        if bound == 0 {
            let line = self
                .frames
                .iter()
                .filter_map(|frame| Some(frame.arrival?.0));
            return Some(line.chain([step]).collect());
        }
        if depth + bound <= self.limit {
            let key = state.key(terrain);
            bound = bound.max(self.table.bound(key));
            if depth + bound <= self.limit {
                self.descend(terrain, state, key, Some((step, footprint)));
                return None;
            }
        }
        self.sleepers.push(Sleeper {
            step,
            footprint,
            length: depth + bound,
        });
        None
    }

    /// The next move to try and its position, or nothing if the limit has just risen.
    fn next_step(&mut self, terrain: &Terrain<WORDS>) -> Option<(State<WORDS>, Step)> {
        if self.frames.is_empty() {
            self.descend(terrain, self.start, self.start.key(terrain), None);
        }
        loop {
            let frame = self.frames.last_mut()?;
            if let Some(step) = frame.untried.next() {
                return Some((frame.state, step));
            }
            let (key, arrival) = (frame.key, frame.arrival);
            let lengths = self
                .sleepers
                .drain(frame.first_sleeper..)
                .map(|sleeper| sleeper.length);
            let length = lengths.filter(|&length| length < NEVER).min();
            self.frames.pop();
            let depth = self.frames.len() as u32;
            self.table
                .record(key, length.map_or(NEVER, |length| length - depth));
            let length = length.unwrap_or(NEVER);
            match arrival {
                Some((step, footprint)) => self.sleepers.push(Sleeper {
                    step,
                    footprint,
                    length,
                }),
                None => self.limit = length,
            }
        }
    }

    fn descend(
        &mut self,
        terrain: &Terrain<WORDS>,
        state: State<WORDS>,
        key: u64,
        arrival: Option<(Step, Footprint<WORDS>)>,
    ) {
        let first_sleeper = self.sleepers.len();
        if let (Some(parent), Some((step, footprint))) = (self.frames.last(), arrival) {
            for index in parent.first_sleeper..first_sleeper {
                if self.sleepers[index].footprint.commutes_with(&footprint) {
                    self.sleepers.push(self.sleepers[index]);
                }
            }
            // To step back before anything has depended on the step only wastes two dots.
            if footprint.reversible {
                self.sleepers.push(Sleeper {
                    step: terrain.way_back(step),
                    footprint,
                    length: NEVER,
                });
            }
        }
        let mut untried = state.steps(terrain);
        for sleeper in &self.sleepers[first_sleeper..] {
            untried.remove(sleeper.step);
        }
        self.frames.push(Frame {
            state,
            key,
            arrival,
            untried,
            first_sleeper,
        });
    }
}
