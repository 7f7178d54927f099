//! Aims and stages, in the words that the course teaches.

use tilework_engine::slide::{
    Board, Cell, GAP, Move, Size, Tile,
    method::{Aim, Fewest, Goal, Part, Task},
};

use crate::{
    slide::wording::place,
    text::{Words, t},
};

/// `Bring 7 next to 6.`
pub fn aim(aim: &Aim) -> String {
    let (tile, row, partner) = (aim.tile, aim.is_row, aim.partner.unwrap_or(0));
    match aim.task {
        Task::Steer => t!("aim.steer"),
        Task::Place if aim.partner.is_none() => t!("aim.first", tile),
        Task::Place => t!("aim.place", tile, partner, row),
        Task::Park => t!("aim.park", tile, partner, row),
        Task::Free => t!("aim.free", tile, partner),
        Task::Repark => t!("aim.repark", tile, partner),
        Task::Tuck => t!("aim.tuck", tile, partner, row),
        Task::Turn if is_for_gap(aim) => t!("aim.approach", tile, partner),
        Task::Turn if aim.moves.len() == 1 => t!("aim.last", partner, row),
        Task::Turn => t!("aim.turn", tile, partner, row),
        _ => t!("aim.circle"),
    }
}

/// Whether the dashed square is for the gap, which must be there before the two tiles turn in.
pub fn is_for_gap(aim: &Aim) -> bool {
    aim.task == Task::Steer || aim.task == Task::Turn && aim.moves.len() > 2
}

/// The tile that is to go to the dashed square, and that square.
pub fn target(board: &Board, aim: &Aim) -> (Cell, Tile) {
    match aim.partner {
        _ if is_for_gap(aim) => (aim.target, GAP),
        Some(partner) if aim.task == Task::Turn && aim.moves.len() == 1 => {
            (board.home(partner), partner)
        }
        _ => (aim.target, aim.tile),
    }
}

/// How to go about it.
pub fn nudge(aim: &Aim) -> String {
    let (tile, partner) = (aim.tile, aim.partner.unwrap_or(0));
    match aim.task {
        Task::Steer => t!("nudge.steer"),
        Task::Free => t!("nudge.free", tile, partner),
        Task::Tuck | Task::Repark => t!("nudge.tuck", tile, partner),
        Task::Turn if is_for_gap(aim) => t!("nudge.turn", tile, partner),
        Task::Turn => t!("nudge.slide"),
        Task::Circle => t!("nudge.circle"),
        _ => t!("nudge.carry", tile),
    }
}

/// `Slide 12 left.`
pub fn next_move(board: &Board, aim: &Aim) -> String {
    let words = aim.moves.steps().first().and_then(|&step| {
        let tile = *board.tiles_moved_by(Move::single(step)).first()?;
        Some(t!("assist.hint.tile", tile, direction = step.words()))
    });
    words.unwrap_or_default()
}

/// What the marks show, for a screen reader.
pub fn marks(board: &Board, aim: &Aim) -> String {
    if aim.task == Task::Circle {
        return String::new();
    }
    let (to, tile) = target(board, aim);
    let (from, to) = (place(board.cell_of(tile).unwrap_or(to)), place(to));
    t!("aim.marks", tile, from, to)
}

/// `Row 2`
pub fn stage(goal: Goal, size: Size) -> String {
    match (
        goal.part,
        size.rows() - goal.rows,
        size.cols() - goal.columns,
    ) {
        (Part::Row, ..) => t!("review.split.row", row = goal.rows + 1),
        (Part::Column, ..) => t!("stage.column", column = goal.columns + 1),
        (Part::Rest, 2, _) => t!("stage.last-rows"),
        (Part::Rest, _, 2) => t!("stage.last-columns"),
        (Part::Rest, rows, columns) => t!("stage.ending", rows, columns),
    }
}

/// It claims no more than is proven.
pub fn fewest(found: &Fewest) -> String {
    t!(
        "stage.fewest",
        moves = found.moves.len(),
        proven = found.is_proven
    )
}
