//! The solver's word on the level, kept up to date as it is edited.

use leptos::prelude::*;
use tilework_engine::paint::{Board, Progress, Unplayable, Verdict};
use tilework_worker::PaintSolve;

use super::state::Designer;
use crate::{
    platform::worker::{Update, use_job},
    text::{Words, t},
    ui::{Button, Look},
};

#[component]
pub fn VerdictLine() -> impl IntoView {
    let designer: Designer = expect_context();
    // A new name changes nothing for the solver, so only the board is followed.
    let level = move || designer.board.with(|_| untrack(|| designer.playable()));
    let stopped_at = RwSignal::new(None);
    let is_stopped = move || stopped_at.read().as_ref() == Some(&*designer.board.read());
    let update = use_job(move || {
        let level = level().ok().filter(|_| !is_stopped())?.into();
        Some(PaintSolve {
            level,
            line: Vec::new(),
        })
    });
    // Apart, so that screen readers hear the finding but not each step toward it.
    let finding = Memo::new(move |_| match (level(), &*update.read()) {
        (Err(Unplayable::Empty), _) => t!("verdict.empty"),
        (Err(Unplayable::AlreadyWon), _) => t!("verdict.won"),
        _ if !has_goal_colour(&designer.board.read()) => t!("verdict.no-goal-colour"),
        _ if is_stopped() => t!("verdict.stopped"),
        (_, Some(Update::Done(advice))) => verdict_in_words(&advice.verdict),
        (_, Some(Update::Failed(failure))) => failure.words(),
        _ => String::new(),
    });
    let progress = move || match &*update.read() {
        _ if !finding.read().is_empty() => String::new(),
        Some(Update::Progress(progress)) => progress_in_words(*progress),
        _ => t!("verdict.solving"),
    };
    let can_retry = move || is_stopped() || matches!(*update.read(), Some(Update::Failed(_)));
    let is_quiet = move || !can_retry() && !matches!(*update.read(), Some(Update::Progress(_)));
    let label = move || {
        if can_retry() {
            t!("verdict.solve")
        } else {
            t!("action.cancel")
        }
    };
    let on_press = move || stopped_at.set((!can_retry()).then(|| designer.board.get()));
    view! {
        <p class="prompt verdict" class:quiet=is_quiet>
            <span aria-live="polite">{finding}</span>
            <span>{progress}</span>
            <Button label look=Look::Inline on_press />
        </p>
    }
}

fn has_goal_colour(board: &Board) -> bool {
    let goal = board.goal();
    board.tiles().any(|(_, tile)| tile.layers().contains(&goal))
        || board
            .cells()
            .any(|cell| board.floor(cell).paint() == Some(goal))
}

fn progress_in_words(progress: Progress) -> String {
    let percent = (progress.nodes * 100)
        .checked_div(progress.budget)
        .unwrap_or(0);
    match progress.at_most {
        Some(moves) => t!("verdict.seeking-par", moves, percent),
        None => t!("verdict.solving-progress", percent),
    }
}

fn verdict_in_words(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Shortest(moves) => t!("verdict.shortest", par = moves.len()),
        Verdict::Found(moves) => t!("verdict.found", moves = moves.len()),
        Verdict::Unsolvable => t!("verdict.unsolvable"),
        Verdict::Unknown => t!("verdict.unknown"),
    }
}
