//! One stage of a solve, as something to reach, and the drills that deal such stages.

use serde::{Deserialize, Serialize};

use super::line::{Line, Region};
use crate::{
    Random,
    slide::{Board, GAP, Size, Tile},
};

/// What a stage finishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    /// The top row of what is left.
    Row,
    /// Its left column.
    Column,
    /// All of it.
    Rest,
}

/// A stage to finish, leaving alone what was finished before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Goal {
    /// How many rows are finished before it.
    pub rows: usize,
    /// How many columns are.
    pub columns: usize,
    /// What it finishes.
    pub part: Part,
    /// How many of the first tiles of its line are home already.
    placed: usize,
}

impl Goal {
    /// `None` unless the board has so many lines finished, and room for the part.
    pub fn new(board: &Board, rows: usize, columns: usize, part: Part) -> Option<Self> {
        let goal = Self {
            rows,
            columns,
            part,
            placed: 0,
        };
        goal.suits(board).then_some(goal)
    }

    pub(super) fn of(region: Region, part: Part) -> Self {
        Self {
            rows: region.top,
            columns: region.left,
            part,
            placed: 0,
        }
    }

    pub(super) fn suits(self, board: &Board) -> bool {
        let size = board.size();
        let has_room = |done: usize, side: usize, part| {
            done <= side - 2 && (self.part != part || done < side - 2)
        };
        has_room(self.rows, size.rows(), Part::Row)
            && has_room(self.columns, size.cols(), Part::Column)
            && self.placed <= self.line(size).map_or(0, |line| line.length() - 2)
            && are_home(board, &self.locked(size))
    }

    /// The tiles that it brings home.
    pub fn tiles(self, size: Size) -> Vec<Tile> {
        match self.line(size) {
            Some(line) => line.tiles().split_off(self.placed),
            None => self.region(size).tiles(true),
        }
    }

    /// The tiles that stay where they are.
    pub fn locked(self, size: Size) -> Vec<Tile> {
        let line = self.line(size).map(Line::tiles).unwrap_or_default();
        [&self.region(size).tiles(false)[..], &line[..self.placed]].concat()
    }

    /// Whether it has been reached.
    pub fn is_met(self, board: &Board) -> bool {
        are_home(board, &self.tiles(board.size())) && are_home(board, &self.locked(board.size()))
    }

    pub(super) fn region(self, size: Size) -> Region {
        let (top, left) = (self.rows, self.columns);
        Region { size, top, left }
    }

    pub(super) fn line(self, size: Size) -> Option<Line> {
        (self.part != Part::Rest).then(|| Line {
            region: self.region(size),
            is_row: self.part == Part::Row,
        })
    }
}

fn are_home(board: &Board, tiles: &[Tile]) -> bool {
    tiles
        .iter()
        .all(|&tile| board.tile_at(board.home(tile)) == Some(tile))
}

/// Endless cases of one stage, on a 4×4 board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Drill {
    /// The last two tiles of a row.
    LastTwo,
    /// The last two rows.
    LastRows,
    /// The 3×3 that the first row and the first column leave.
    Ending,
}

impl Drill {
    /// The one that practises a stage.
    pub fn for_stage(goal: Goal, size: Size) -> Self {
        let region = goal.region(size);
        match goal.part {
            Part::Rest if region.height().min(region.width()) > 2 => Self::Ending,
            Part::Rest => Self::LastRows,
            Part::Row | Part::Column => Self::LastTwo,
        }
    }

    /// A case that is not yet solved, and its goal.
    pub fn deal(self, random: &mut Random) -> (Board, Goal) {
        let (rows, columns, part, placed) = match self {
            Self::LastTwo => (random.below(2), 0, Part::Row, 2),
            Self::LastRows => (2, 0, Part::Rest, 0),
            Self::Ending => (1, 1, Part::Rest, 0),
        };
        let goal = Goal {
            rows,
            columns,
            part,
            placed,
        };
        let locked = goal.locked(Size::CLASSIC);
        (
            mixed(Size::CLASSIC, &locked, random, |board| !goal.is_met(board)),
            goal,
        )
    }
}

/// A board that is wanted, with these tiles at home and the others anywhere.
pub(super) fn mixed(
    size: Size,
    locked: &[Tile],
    random: &mut Random,
    is_wanted: impl Fn(&Board) -> bool,
) -> Board {
    let solved = Board::solved(size);
    let is_loose = |tile: &Tile| *tile == GAP || !locked.contains(tile);
    let mut loose = Vec::from_iter(solved.tiles().iter().copied().filter(is_loose));
    loop {
        random.shuffle(&mut loose);
        let mut next = loose.iter();
        let place = |tile| {
            usize::from(*if is_loose(tile) {
                next.next().unwrap_or(tile)
            } else {
                tile
            })
        };
        let numbers = Vec::from_iter(solved.tiles().iter().map(place));
        if let Some(board) = Board::new(size, &numbers).ok().filter(&is_wanted) {
            return board;
        }
    }
}
