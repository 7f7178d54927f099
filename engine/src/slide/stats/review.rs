//! Where a game's time and moves went.

use super::{
    Replay,
    replay::{Step, parts},
};
use crate::{
    Direction,
    history::Millis,
    slide::{Board, Move, Tile},
};

/// The most cells that a board can have for the solver to judge its moves.
const MAX_JUDGED_CELLS: usize = 16;

/// The work on one row, or on the last two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    /// `Row 1`, `Rows 3–4`, `Board 2, row 1`.
    pub name: String,
    /// The place where it began.
    pub place: usize,
    /// How long it took until it, and all above it, stayed in order.
    pub time: Millis,
    /// How many single-tile moves that took.
    pub moves: u32,
}

/// The time between two steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    /// The place where the player waited.
    pub place: usize,
    /// The count of moves by then.
    pub moves: u32,
    /// For how long.
    pub time: Millis,
}

/// The moves on one board, undone ones left out, for a solver to judge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leg {
    /// Which board of the game it is, from 0.
    pub stage: usize,
    /// The board before them.
    pub start: Board,
    /// The way each tile went.
    pub steps: Vec<Direction>,
    /// For each, the place before its slide, and its number as the game counted it.
    origins: Vec<(usize, u32)>,
}

/// Single-tile moves in a row that all led away from the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detour {
    /// The place before the slide that it began in.
    pub place: usize,
    /// The number of its first move, from 1.
    pub first: u32,
    /// How many moves it lasted. Each has to be made up for, and so costs two.
    pub moves: u32,
    /// The first tile that was moved, and which way.
    pub played: (Tile, Direction),
    /// A move that led toward the goal instead.
    pub better: (Tile, Direction),
}

impl Replay {
    /// The rows that were put in order, top first.
    pub fn splits(&self) -> Vec<Split> {
        let deal = self.game().deal();
        let mut splits = Vec::new();
        let mut place = 0;
        for (board, stage) in deal.boards().zip(1..) {
            for row in 1..=parts(board) {
                // Before the first step, which starts the clock, no part counts as done.
                let undone = |step: &Step| step.parts_done <= splits.len();
                let done = self.steps.iter().rposition(undone).map_or(1, |at| at + 2);
                if done > self.steps() {
                    return splits;
                }
                let rows = match row == parts(board) {
                    true => format!("ows {row}–{}", row + 1),
                    false => format!("ow {row}"),
                };
                splits.push(Split {
                    name: match deal.later() {
                        [] => format!("R{rows}"),
                        _ => format!("Board {stage}, r{rows}"),
                    },
                    place,
                    time: self.time_at(done) - self.time_at(place),
                    moves: self.moves_at(done).saturating_sub(self.moves_at(place)),
                });
                place = done;
            }
        }
        splits
    }

    /// Up to this many of the longest waits, longest first.
    pub fn longest_waits(&self, count: usize) -> Vec<Wait> {
        let mut longest: Vec<Wait> = Vec::new();
        for place in 1..self.steps() {
            let time = self.time_at(place + 1) - self.time_at(place);
            let moves = self.moves_at(place);
            let rank = longest.partition_point(|other| other.time >= time);
            longest.insert(rank, Wait { place, moves, time });
            longest.truncate(count);
        }
        longest
    }

    /// The boards that were played on and are small enough to be judged.
    pub fn legs(&self) -> Vec<Leg> {
        let mut line = Vec::new();
        for (place, step) in self.steps.iter().enumerate() {
            match step.played {
                Some(slide) => line.push((place, step.stage, slide)),
                None => drop(line.pop()),
            }
        }
        let mut legs = Vec::new();
        for (stage, board) in self.game().deal().boards().enumerate() {
            let (mut steps, mut origins) = (Vec::new(), Vec::new());
            for &(place, _, slide) in line.iter().filter(|(_, other, _)| *other == stage) {
                for tile in 1..=slide.tiles() as u32 {
                    steps.push(slide.direction());
                    origins.push((place, self.moves_at(place) + tile));
                }
            }
            if board.size().area() <= MAX_JUDGED_CELLS && !steps.is_empty() {
                legs.push(Leg {
                    stage,
                    start: board.clone(),
                    steps,
                    origins,
                });
            }
        }
        legs
    }

    fn moves_at(&self, place: usize) -> u32 {
        self.step_to(place).map_or(0, |step| step.moves)
    }
}

impl Leg {
    /// The detours, given for each step a better one if it led away from the goal.
    pub fn detours(&self, better: &[Option<Direction>]) -> Vec<Detour> {
        let mut board = self.start.clone();
        let mut detours: Vec<Detour> = Vec::new();
        let mut was_astray = false;
        for ((&step, &better), &(place, first)) in self.steps.iter().zip(better).zip(&self.origins)
        {
            let with_tile = |direction| {
                let moved = board.tiles_moved_by(Move::single(direction));
                (moved.first().copied().unwrap_or_default(), direction)
            };
            match (better, detours.last_mut()) {
                (None, _) => {}
                (Some(_), Some(detour)) if was_astray => detour.moves += 1,
                (Some(better), _) => detours.push(Detour {
                    place,
                    first,
                    moves: 1,
                    played: with_tile(step),
                    better: with_tile(better),
                }),
            }
            was_astray = better.is_some();
            board.slide(Move::single(step));
        }
        detours
    }
}
