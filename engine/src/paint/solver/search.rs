//! Shares the work between the exact search and ever wider beams.

use super::{
    Progress, Verdict,
    beam::Beam,
    bound::NEVER,
    deepening::Deepening,
    state::State,
    terrain::{Step, Terrain},
};
use crate::paint::{Board, Move};

/// Most levels are settled in fewer nodes than this, and need no beam.
const NODES_BEFORE_BEAMS: u64 = 5_000;
/// The beams get one node in so many.
const BEAM_SHARE: u64 = 5;
/// With more dots than this a proof is seldom in reach, so the beams get half of the nodes.
const MANY_DOTS: u32 = 30;
const FIRST_BEAM_WIDTH: usize = 8;
const BEAM_GROWTH: usize = 4;
/// For a board of one word; it keeps a beam's positions to 12 MB.
const WIDEST_BEAM: usize = 1 << 15;

/// A search of a board of any size.
pub(super) trait AnySearch {
    /// Searches until it has looked at `until` positions in all.
    fn run(&mut self, until: u64) -> Option<Verdict>;
    fn progress(&self) -> Progress;
}

pub(super) struct Search<const WORDS: usize> {
    terrain: Terrain<WORDS>,
    start: State<WORDS>,
    exact: Deepening<WORDS>,
    beam: Option<Beam<WORDS>>,
    best: Option<Vec<Step>>,
    nodes: u64,
    beam_nodes: u64,
    beam_share: u64,
    budget: u64,
}

impl<const WORDS: usize> Search<WORDS> {
    pub fn new(board: &Board, budget: u64) -> Self {
        let terrain = Terrain::new(board);
        let start = State::new(board, &terrain);
        Self {
            exact: Deepening::new(&terrain, start),
            beam: Some(Beam::new(start, FIRST_BEAM_WIDTH)),
            best: board.is_won().then(Vec::new),
            beam_share: if start.moves_left(&terrain) > MANY_DOTS {
                2
            } else {
                BEAM_SHARE
            },
            terrain,
            start,
            nodes: 0,
            beam_nodes: 0,
            budget,
        }
    }

    fn best_length(&self) -> u32 {
        self.best.as_ref().map_or(NEVER, |line| line.len() as u32)
    }

    fn best_moves(&self) -> Option<Vec<Move>> {
        Some(
            self.best
                .as_ref()?
                .iter()
                .map(|&step| self.terrain.to_move(step))
                .collect(),
        )
    }

    fn advance(&mut self) -> Option<Vec<Step>> {
        let to_beat = self.best_length();
        if self.nodes > NODES_BEFORE_BEAMS + self.beam_nodes * self.beam_share
            && let Some(beam) = &mut self.beam
        {
            let before = self.nodes;
            let found = beam.advance(&self.terrain, to_beat, &mut self.nodes);
            self.beam_nodes += self.nodes - before;
            if beam.is_spent() {
                let width = beam.width * BEAM_GROWTH;
                self.beam = (width <= WIDEST_BEAM / WORDS).then(|| Beam::new(self.start, width));
            }
            return found;
        }
        self.nodes += 1;
        self.exact.advance(&self.terrain)
    }
}

impl<const WORDS: usize> AnySearch for Search<WORDS> {
    fn run(&mut self, until: u64) -> Option<Verdict> {
        while self.exact.limit < self.best_length() {
            if self.nodes >= self.budget {
                return Some(self.best_moves().map_or(Verdict::Unknown, Verdict::Found));
            }
            if self.nodes >= until {
                return None;
            }
            if let Some(line) = self.advance() {
                self.best = Some(line);
            }
        }
        Some(
            self.best_moves()
                .map_or(Verdict::Unsolvable, Verdict::Shortest),
        )
    }

    fn progress(&self) -> Progress {
        Progress {
            nodes: self.nodes,
            budget: self.budget,
            at_least: if self.exact.limit < NEVER {
                self.exact.limit as usize
            } else {
                0
            },
            at_most: self.best.as_ref().map(Vec::len),
        }
    }
}
