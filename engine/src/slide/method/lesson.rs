//! The lessons of the course, and the boards that each deals.

use super::{
    aim::{Aim, Task, after},
    goal::mixed,
    line::apart,
    practice::Practice,
};
use crate::{
    Random,
    slide::{Board, Cell, Size, Tile},
};

/// One idea of the method. Each builds on those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lesson {
    /// Steer the gap.
    Gap,
    /// Bring one tile home.
    OneTile,
    /// Go round a tile without disturbing it.
    GoRound,
    /// The last two of a row.
    LastTwo,
    /// The tile that is shut in the corner.
    Stuck,
    /// The last two rows, by columns.
    LastRows,
    /// A whole 3×3.
    Small,
    /// A whole 4×4.
    Large,
}

impl Lesson {
    /// How many boards, solved without a move being shown, finish a lesson. It has as many cases.
    pub const SUCCESSES: u8 = 3;

    /// A board of one of its cases, which count from 0 and then go round.
    pub fn deal(self, case: u8, random: &mut Random) -> Practice {
        let case = usize::from(case % Self::SUCCESSES);
        let size = match self {
            Self::Gap | Self::Small => Size::new(3, 3).unwrap_or(Size::CLASSIC),
            _ => Size::CLASSIC,
        };
        // How many tiles are home at the start, and how many are to be.
        let (given, wanted) = match self {
            Self::Gap => (0, 0),
            Self::OneTile => (0, 1),
            Self::GoRound => (1, 2),
            Self::LastTwo | Self::Stuck => (2, 4),
            Self::LastRows => (8, size.area()),
            Self::Small | Self::Large => (0, size.area()),
        };
        let locked = Vec::from_iter(1..=given as Tile);
        let target = [Cell::new(0, 2), Cell::new(2, 0), Cell::new(0, 0)][case];
        let board = mixed(size, &locked, random, |board| match self {
            Self::Gap => apart(board.gap(), target) == case + 2,
            _ => {
                Aim::next_by_rows(board).is_some_and(|aim| aim.finished.len() == given)
                    && self.is_case(case, board)
            }
        });
        Practice::new(board, wanted, (self == Self::Gap).then_some(target))
    }

    fn is_case(self, case: usize, board: &Board) -> bool {
        let (gap, is_at) = (board.gap(), |tile, row, col| {
            board.tile_at(Cell::new(row, col)) == Some(tile)
        });
        let gets_stuck = |wanted| tasks(board, wanted).contains(&Task::Free);
        match (self, case) {
            (Self::OneTile, 0) => is_at(1, 1, 1) && apart(gap, Cell::new(0, 0)) == 1,
            (Self::OneTile, 1) => is_at(1, 2, 1) || is_at(1, 1, 2),
            (Self::OneTile, _) => is_at(1, 2, 3) || is_at(1, 3, 2),
            // The gap is behind the tile; then the tile is on the edge; then it is under the first.
            (Self::GoRound, 0) => is_at(2, 2, 1) && gap == Cell::new(3, 1),
            (Self::GoRound, 1) => is_at(2, 0, 3) && gap.row > 1,
            (Self::GoRound, _) => is_at(2, 1, 0) && gap == Cell::new(2, 0),
            // The first is parked already; then it is home, and must leave; then both are far off.
            (Self::LastTwo, 0) => is_at(3, 0, 3) && is_at(4, 2, 2),
            (Self::LastTwo, 1) => is_at(3, 0, 2) && !gets_stuck(4),
            (Self::LastTwo, _) => (is_at(3, 2, 1) || is_at(3, 2, 2)) && !gets_stuck(4),
            // The two have changed places; the gap is between them; or parking would shut the last in.
            (Self::Stuck, 0) => is_at(3, 0, 3) && is_at(4, 0, 2) && gap.row == 1,
            (Self::Stuck, 1) => is_at(3, 0, 3) && is_at(4, 1, 2) && gap == Cell::new(0, 2),
            (Self::Stuck, _) => !is_at(3, 0, 3) && tasks(board, 4).first() == Some(&Task::Free),
            (Self::LastRows | Self::Small, 0) => !gets_stuck(board.size().area()),
            (Self::LastRows | Self::Small, 2) => gets_stuck(board.size().area()),
            _ => true,
        }
    }
}

/// What the method does until so many tiles are finished.
fn tasks(board: &Board, wanted: usize) -> Vec<Task> {
    let (mut board, mut tasks) = (board.clone(), Vec::new());
    while let Some(aim) = Aim::next_by_rows(&board).filter(|aim| aim.finished.len() < wanted) {
        tasks.push(aim.task);
        board = after(&board, &aim.moves);
    }
    tasks
}
