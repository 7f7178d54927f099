//! The next thing to do by the method. It depends on the position alone, so it can be asked for at
//! any point of any game.

use super::{
    carry::Carry,
    line::{Line, Region},
};
use crate::slide::{Board, Cell, GAP, Move, Moves, Tile, teach::route::Route};

/// A kind of step in the method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// Bring the gap to the target.
    Steer,
    /// Bring the tile home, after its partner if it has one.
    Place,
    /// Bring the last but one of a line to the home of the last, which is its partner.
    Park,
    /// Take the last of a line out of the corner, where its partner could shut it in.
    Free,
    /// [`Park`](Self::Park), and leave the freed partner where it is.
    Repark,
    /// Bring the last of a line behind its parked partner.
    Tuck,
    /// Turn the parked tile and its partner into their line.
    Turn,
    /// Turn the last three tiles round until they are home.
    Circle,
}

/// A step of the method, and a shortest way to take it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Aim {
    /// What to do.
    pub task: Task,
    /// The tile to move; the gap, for [`Task::Steer`].
    pub tile: Tile,
    /// The other tile that matters.
    pub partner: Option<Tile>,
    /// Where the tile is to go.
    pub target: Cell,
    /// Whether the line in hand is a row, and not a column.
    pub is_row: bool,
    /// The tiles that are home for good.
    pub finished: Vec<Tile>,
    /// Never none.
    pub moves: Moves,
}

impl Aim {
    /// Carries on from the rows and the columns that are finished. `None` if the board is solved.
    pub fn next(board: &Board) -> Option<Self> {
        Self::within(board, Region::of(board, false), false)
    }

    /// The same strictly row by row, and then the last two rows by columns.
    pub fn next_by_rows(board: &Board) -> Option<Self> {
        Self::within(board, Region::of(board, true), true)
    }

    fn within(board: &Board, region: Region, by_rows: bool) -> Option<Self> {
        // Somebody who has finished a column before a row is taken to alternate.
        let alternates = region.left > 0 && region.height() < region.width();
        // Tiles that count here are never moved again, so the choice can't swing to and fro.
        let rank = |line: &Line| {
            (
                line.placed(board).min(line.length() - 2),
                line.is_row != alternates,
            )
        };
        match region.lines(by_rows).max_by_key(rank) {
            Some(line) => Some(Self::in_line(board, line)),
            None => (!board.is_solved()).then(|| Self::circle(board, region)),
        }
    }

    pub(super) fn steer(board: &Board, target: Cell) -> Option<Self> {
        let moves = Route::new(board, [], &[]).shortest(|_| true, |[], gap| gap == target);
        (!moves.is_empty()).then(|| Self {
            task: Task::Steer,
            tile: GAP,
            partner: None,
            target,
            is_row: true,
            finished: Vec::new(),
            moves: moves.into_iter().collect(),
        })
    }

    /// Three tiles in four cells can only go round, so when one and the gap are home, all are.
    fn circle(board: &Board, region: Region) -> Self {
        let (tile, finished) = (region.tiles(true)[0], region.tiles(false));
        let homes = (board.home(tile), board.home(GAP));
        let moves = Route::new(board, [tile], &finished)
            .shortest(|_| true, |[cell], gap| (cell, gap) == homes);
        Self {
            task: Task::Circle,
            tile,
            partner: None,
            target: homes.0,
            is_row: true,
            finished,
            moves: moves.into_iter().collect(),
        }
    }

    /// The line must not be finished.
    pub(super) fn in_line(board: &Board, line: Line) -> Self {
        let end = line.length() - 1;
        let placed = line.placed(board).min(end - 1);
        let finished = [&line.region.tiles(false)[..], &line.tiles()[..placed]].concat();
        let bring = |tile, target, held: &[Tile]| -> Moves {
            let route = Route::new(board, [tile], &[&finished[..], held].concat());
            route
                .shortest(|_| true, |[cell], _| cell == target)
                .into_iter()
                .collect()
        };
        let aim = |task, tile, partner, target, moves| Self {
            task,
            tile,
            partner,
            target,
            is_row: line.is_row,
            finished: finished.clone(),
            moves,
        };
        if placed < end - 1 {
            let (tile, home) = (line.tile(placed), line.cell(placed, 0));
            let partner = placed.checked_sub(1).map(|before| line.tile(before));
            return aim(Task::Place, tile, partner, home, bring(tile, home, &[]));
        }

        let (first, last) = (line.tile(end - 1), line.tile(end));
        let [home, corner, behind, away] =
            [(end - 1, 0), (end, 0), (end, 1), (end, 2)].map(|it| line.cell(it.0, it.1));
        let is_at = |tile, cell| board.tile_at(cell) == Some(tile);
        if is_at(last, behind) && (is_at(first, corner) || is_at(first, home) && is_at(GAP, corner))
        {
            let is_near = |cell| [home, corner, behind].contains(&cell);
            let moves = Route::new(board, [first, last], &finished)
                .shortest(is_near, |cells, _| cells == [home, corner]);
            return aim(
                Task::Turn,
                first,
                Some(last),
                home,
                moves.into_iter().collect(),
            );
        }
        let is_shut_in = |last, gap| last == home || gap == home && last == line.cell(end - 1, 1);
        let parking = Carry::of(board, first, last, corner, &finished);
        let is_safe = !parking
            .endings
            .iter()
            .any(|it| is_shut_in(it.other, it.gap));
        let (task, tile, partner, target, moves) =
            match (is_safe, is_at(first, corner), is_at(last, away)) {
                (true, true, _) => (
                    Task::Tuck,
                    last,
                    first,
                    behind,
                    bring(last, behind, &[first]),
                ),
                (true, false, _) => (Task::Park, first, last, corner, parking.moves),
                (false, _, false) => (Task::Free, last, first, away, bring(last, away, &[])),
                (false, _, true) => (
                    Task::Repark,
                    first,
                    last,
                    corner,
                    bring(first, corner, &[last]),
                ),
            };
        aim(task, tile, Some(partner), target, moves)
    }
}

pub(super) fn after(board: &Board, moves: &Moves) -> Board {
    let mut board = board.clone();
    for &step in moves.steps() {
        board.slide(Move::single(step));
    }
    board
}
