//! Plans and par put into words that never claim more than is proven.

use tilework_engine::slide::solver::DEFAULT_NODES;
use tilework_worker::{Percent, SlideSolution};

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
        Source::Solver { .. } if plan.is_shortest_from(0) => t!("assist.title.shortest"),
        Source::Solver { .. } => t!("assist.title.best-found"),
        Source::Pasted { solves: true } => t!("assist.title.pasted"),
        Source::Pasted { solves: false } => t!("assist.title.pasted-moves"),
    }
}

pub fn progress(latest: Option<SlideSolution>) -> String {
    match latest.map(|found| (found.tables, found.nodes)) {
        Some((Some(percent), DEFAULT_NODES..)) => large_tables(percent),
        Some((Some(percent), _)) => t!("solver.preparing", percent),
        Some((None, nodes @ 1_000_000..)) => t!("solver.searched", millions = nodes / 1_000_000),
        _ => t!("solver.thinking"),
    }
}

pub fn large_tables(percent: Percent) -> String {
    t!("solver.large-tables", percent)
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
