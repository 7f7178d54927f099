//! Finds the par of a level that came without one.

use leptos::prelude::*;
use tilework_engine::paint::Verdict;
use tilework_worker::PaintSolve;

use crate::{
    paint::state::Paint,
    platform::worker::{self, Running, Update},
};

/// Works until the calling component goes. Any other verdict is kept quiet, since nobody asked.
pub fn prove_par(paint: Paint) {
    Effect::new(move |_: Option<Option<Running>>| {
        let level = paint.puzzle.get().level;
        if untrack(|| paint.result().par).is_some() {
            return None;
        }
        let job = PaintSolve {
            level: level.clone().into(),
            line: Vec::new(),
        };
        // The effect keeps the job, and dropping a job cancels it.
        Some(worker::start(&job, move |update| {
            if let Update::Done(advice) = update
                && let Verdict::Shortest(moves) = advice.verdict
            {
                paint.proved_par.set(Some((level.clone(), moves.len())));
            }
        }))
    });
}
