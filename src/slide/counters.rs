//! Moves, the clock and the bests, which are always on screen.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use tilework_engine::{
    history::whole_seconds,
    play::{Game, Phase},
};

use super::{
    bests::{NewBests, fewest_moves},
    state::Slide,
};
use crate::{
    platform::time,
    text::{exact_time, t},
    ui::{Counter, When},
};

const NONE: &str = "–";

#[component]
pub fn Counters() -> impl IntoView {
    let slide: Slide = expect_context();
    let category = Memo::new(move |_| {
        slide
            .games
            .game(Game::day)
            .is_none()
            .then(|| slide.category())
    });
    let best = Memo::new(move |_| slide.bests.of(category.get()?));
    let moves = move || slide.games.game(Game::moves).to_string();
    let best_time = move || {
        best.get()
            .and_then(|it| it.time)
            .map_or(NONE.into(), exact_time)
    };
    let fewest = move || fewest_moves(best.get());
    let class = move || match slide.new_bests.get() {
        NewBests {
            time: true,
            moves: true,
        } => "counters with-bests new-time new-moves",
        NewBests { time: true, .. } => "counters with-bests new-time",
        NewBests { moves: true, .. } => "counters with-bests new-moves",
        _ => "counters with-bests",
    };
    view! {
        <dl class=class>
            <When holds=move || !slide.is_relaxed()>
                <Counter name=t!("counter.time") value=clock_face(slide) />
                <Counter name=t!("counter.best-time") value=best_time />
            </When>
            <Counter name=t!("counter.moves") value=moves />
            <Counter name=t!("counter.fewest-moves") value=fewest />
        </dl>
    }
}

/// The clock's text. It wakes on each whole second of a running clock, and never otherwise.
fn clock_face(Slide { games, .. }: Slide) -> Memo<String> {
    let clock = Memo::new(move |_| {
        games.current(|it| {
            it.game()
                .game
                .deal()
                .mode()
                .is_timed()
                .then_some(it.clock())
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
        let write = if games.phase.get() == Phase::Won {
            exact_time
        } else {
            whole_seconds
        };
        clock
            .get()
            .map_or(NONE.into(), |clock| write(clock.reading(time::now())))
    })
}
