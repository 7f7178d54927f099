//! Moves, the clock and the bests, always on screen.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use tilework_engine::history::{exact_time, whole_seconds};

use super::{Slide, attempt::Phase};
use crate::{platform::time, ui::Counter};

const NONE: &str = "–";

#[component]
pub fn Counters() -> impl IntoView {
    let slide: Slide = expect_context();
    let best = Memo::new(move |_| slide.bests.of(slide.category.get()));
    let moves = move || slide.with(|attempt| attempt.game.score().moves.to_string());
    let best_time = move || {
        best.get()
            .and_then(|best| best.time)
            .map_or(NONE.into(), exact_time)
    };
    let fewest = move || {
        best.get()
            .map_or(NONE.into(), |best| best.moves.to_string())
    };
    view! {
        <dl class="counters">
            <Counter name="Moves" value=moves />
            <Counter name="Time" value=clock_face(slide) />
            <Counter name="Best time" value=best_time />
            <Counter name="Fewest moves" value=fewest />
        </dl>
    }
}

/// The clock's text. It wakes on each whole second of a running clock, and never otherwise.
fn clock_face(slide: Slide) -> Memo<String> {
    let clock = Memo::new(move |_| {
        slide.with(|attempt| {
            attempt
                .game
                .deal()
                .mode()
                .is_timed()
                .then_some(attempt.clock)
        })
    });
    let tick = Trigger::new();
    Effect::new(move |_: Option<Option<Timeout>>| {
        tick.track();
        let running = clock.get().filter(|clock| clock.is_running())?;
        let wait = 1000 - running.reading(time::now()) % 1000;
        // The effect keeps the timer, and dropping a timer cancels it.
        Some(Timeout::new(wait, move || tick.notify()))
    });
    Memo::new(move |_| {
        tick.track();
        match (
            clock.get().map(|clock| clock.reading(time::now())),
            slide.phase.get(),
        ) {
            (None, _) => NONE.into(),
            (Some(reading), Phase::Won) => exact_time(reading),
            (Some(reading), _) => whole_seconds(reading),
        }
    })
}
