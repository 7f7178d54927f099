//! Plans and par put into words that never claim more than is proven.

use super::plan::{Plan, Source};
use crate::{slide::wording::place, ui::counted};

/// `Slide 12 left. Shortest: 52 moves.`
pub fn hint(plan: &Plan, is_blind: bool) -> String {
    let next = plan.next().and_then(|slide| {
        let tile = *plan.board().tiles_moved_by(slide).first()?;
        let name = match is_blind {
            true => format!("the tile at {}", place(plan.board().cell_of(tile)?)),
            false => tile.to_string(),
        };
        Some(format!("Slide {name} {}.", slide.direction().word()))
    });
    let quality = match plan.is_shortest_from(plan.done()) {
        true => "Shortest",
        false => "Best found",
    };
    let left = counted(plan.left(), "move");
    format!("{} {quality}: {left}.", next.unwrap_or_default())
}

/// What is being played.
pub fn title(plan: &Plan) -> String {
    match plan.source {
        Source::Lesson(_) => return plan.stage().map(|at| at.0.name.clone()).unwrap_or_default(),
        Source::Solver { .. } if plan.is_shortest_from(0) => "Shortest solution",
        Source::Solver { .. } => "Best solution found",
        Source::Pasted { solves: true } => "Pasted solution",
        Source::Pasted { solves: false } => "Pasted moves, which do not solve it",
    }
    .to_owned()
}

pub fn par(taken: usize, par: usize, is_shortest: bool) -> String {
    let verdict = match (is_shortest, par < taken) {
        (true, _) => format!("the shortest is {par}"),
        (false, true) => format!("it can be done in {par}"),
        (false, false) => "no shorter way was found".to_owned(),
    };
    format!("You took {}; {verdict}.", counted(taken, "move"))
}

/// The judgement of a Fewest moves game, or of any perfect one.
pub fn margin(taken: usize, par: usize) -> String {
    match taken.saturating_sub(par) {
        0 => "Perfect!".to_owned(),
        over => format!("That is {over} too many."),
    }
}
