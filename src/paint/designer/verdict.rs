//! The solver's word on the level, kept up to date as it is edited.

use leptos::prelude::*;
use tilework_engine::paint::{Progress, Verdict};
use tilework_worker::PaintSolve;

use super::Designer;
use crate::{
    platform::worker::{self, Running, Update},
    ui::{Button, Look, counted},
};

/// What can be done about the search.
#[derive(Clone, Copy, PartialEq)]
enum Offer {
    Nothing,
    Cancel,
    Retry,
}

#[component]
pub fn VerdictLine() -> impl IntoView {
    let designer: Designer = expect_context();
    // Apart, so that screen readers hear the finding but not each step toward it.
    let (finding, progress) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let offer = RwSignal::new(Offer::Nothing);
    let search = StoredValue::new(None::<Running>);
    let conclude = move |words: String, next: Offer| {
        search.set_value(None);
        finding.set(words);
        progress.set(String::new());
        offer.set(next);
    };
    let listen = move |update: Update<PaintSolve>| match update {
        Update::Progress(so_far) => {
            progress.set(progress_in_words(so_far));
            offer.set(Offer::Cancel);
        }
        Update::Done(advice) => conclude(in_words(&advice.verdict), Offer::Nothing),
        Update::Failed(failure) => conclude(failure.to_string(), Offer::Retry),
    };
    let solve = move || match designer.playable() {
        Ok(level) => {
            conclude(String::new(), Offer::Nothing);
            progress.set("Solving…".to_owned());
            let (level, line) = (level.into(), Vec::new());
            search.set_value(Some(worker::start(&PaintSolve { level, line }, listen)));
        }
        Err(_) if designer.board.read().tiles().len() == 0 => {
            conclude(
                "Choose a piece, then tap or drag.".to_owned(),
                Offer::Nothing,
            );
        }
        Err(_) => conclude(
            "Already won. Add another colour.".to_owned(),
            Offer::Nothing,
        ),
    };
    Effect::new(move || {
        designer.board.track();
        untrack(solve);
    });
    let label = move || match offer.get() {
        Offer::Retry => "Solve".to_owned(),
        _ => "Cancel".to_owned(),
    };
    let press = move || match offer.get() {
        Offer::Retry => solve(),
        _ => conclude("Stopped: the par is unknown.".to_owned(), Offer::Retry),
    };
    view! {
        <p class="prompt verdict" class:quiet=move || offer.get() == Offer::Nothing>
            <span aria-live="polite">{Signal::<String>::from(finding)}</span>
            <span>{Signal::<String>::from(progress)}</span>
            <Button label look=Look::Inline on_press=press />
        </p>
    }
}

fn progress_in_words(progress: Progress) -> String {
    let percent = (progress.nodes * 100)
        .checked_div(progress.budget)
        .unwrap_or(0);
    match progress.at_most {
        Some(moves) => format!("Solvable in {moves}. Seeking par… {percent}%"),
        None => format!("Solving… {percent}%"),
    }
}

fn in_words(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Shortest(moves) => format!("Solvable. Par {}.", moves.len()),
        Verdict::Found(moves) => {
            format!("Solvable in {}, maybe fewer.", counted(moves.len(), "move"))
        }
        Verdict::Unsolvable => "Unsolvable. Try more dots.".to_owned(),
        Verdict::Unknown => "Unknown: too large for the solver.".to_owned(),
    }
}
