//! Plans and par put into words that never claim more than is proven.

use tilework_worker::SlideSolution;

use super::{
    par::Comparison,
    plan::{Plan, Source},
};
use crate::{
    slide::wording::place,
    text::{Words, sentences, t},
};

/// `Slide 12 left.`
pub fn next_step(plan: &Plan, is_blind: bool) -> String {
    let next = plan.next().and_then(|slide| {
        let tile = *plan.board().tiles_moved_by(slide).first()?;
        let (place, direction) = (
            place(plan.board().cell_of(tile)?),
            slide.direction().words(),
        );
        Some(match is_blind {
            true => t!("assist.hint.blind", place, direction),
            false => t!("assist.hint.tile", tile, direction),
        })
    });
    next.unwrap_or_default()
}

/// `Shortest: 52 moves.`
pub fn moves_left(plan: &Plan) -> String {
    match plan.is_shortest_from(plan.done()) {
        true => t!("assist.hint.shortest", moves = plan.left()),
        false => t!("assist.hint.best-found", moves = plan.left()),
    }
}

/// What is being played.
pub fn title(plan: &Plan) -> String {
    match plan.source {
        Source::Lesson(_) => stage(plan).unwrap_or_default(),
        Source::Solver { .. } if plan.is_shortest_from(0) => t!("assist.title.shortest"),
        Source::Solver { .. } => t!("assist.title.best-found"),
        Source::Pasted { solves: true } => t!("assist.title.pasted"),
        Source::Pasted { solves: false } => t!("assist.title.pasted-moves"),
    }
}

/// A lesson's stage is known by its tiles: one, a pair in a row or a column, or the last three.
fn stage(plan: &Plan) -> Option<String> {
    let tiles = &plan.stage()?.0.tiles[..];
    let home = plan.board().home(*tiles.first()?);
    let (row, column) = (home.row + 1, home.col + 1);
    Some(match *tiles {
        [tile] => t!("assist.stage.single", row, tile),
        [first, last] if last == first + 1 => t!("assist.stage.row", row, first, last),
        [first, last] => t!("assist.stage.column", column, first, last),
        [first, second, third] => t!("assist.stage.corner", first, second, third),
        _ => return None,
    })
}

pub fn progress(latest: Option<SlideSolution>) -> String {
    match latest.map(|found| (found.tables, found.nodes / 1_000_000)) {
        Some((Some(percent), _)) => t!("solver.preparing", percent),
        Some((None, millions @ 1..)) => t!("solver.searched", millions),
        _ => t!("solver.thinking"),
    }
}

pub fn par(comparison: &Comparison) -> String {
    let (taken, par) = (comparison.taken, comparison.par());
    let verdict = match (comparison.is_proven(), par < taken) {
        (true, _) => t!("par.shortest", taken, par),
        (false, true) => t!("par.shorter", taken, par),
        (false, false) => t!("par.none-shorter", taken),
    };
    let margin = comparison.margin().map(|over| t!("par.margin", over));
    sentences(&[verdict, margin.unwrap_or_default()])
}

#[cfg(test)]
mod tests {
    use tilework_engine::{
        Random,
        slide::{Difficulty, Size, shuffle, teach},
    };
    use tilework_worker::LessonStage;

    use super::*;

    #[test]
    fn a_stage_is_called_what_the_engine_calls_it() {
        for size in Size::all().filter(|size| size.area() <= 20) {
            let board = shuffle(size, Difficulty::VeryHard, &mut Random::from_seed(1));
            for stage in teach(&board) {
                let (name, tiles, moves) = (String::new(), stage.tiles, stage.moves);
                let plan = Plan::lesson(board.clone(), vec![LessonStage { name, tiles, moves }]);
                assert_eq!(title(&plan), stage.name);
            }
        }
    }
}
