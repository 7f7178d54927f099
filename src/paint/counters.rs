//! What is always on screen about a level: its name, its goal, the moves and the par.

use leptos::prelude::*;
use tilework_engine::play::{Game, PaintOrigin};

use super::{stars::StarRow, state::Paint, wording};
use crate::{
    text::{self, t},
    ui::{Choice, Counter},
};

#[component]
pub fn Title() -> impl IntoView {
    let paint: Paint = expect_context();
    let name = move || match paint.origin() {
        PaintOrigin::Endless => paint.generator.grade().difficulty.label(),
        PaintOrigin::Daily(day) => text::day(day),
        _ => wording::name(&paint.puzzle.read()),
    };
    view! {
        <h2 class="level-title">
            <span>{move || wording::origin(&paint.origin())}</span>
            " "
            {name}
        </h2>
    }
}

#[component]
pub fn Counters() -> impl IntoView {
    let paint: Paint = expect_context();
    let goal = move || paint.puzzle.read().level.goal();
    let par = move || {
        paint
            .result()
            .par
            .map_or("–".to_owned(), |par| par.to_string())
    };
    let best = move || {
        let PaintOrigin::Shipped(id) = paint.origin() else {
            return None;
        };
        let count = paint.stars.of(&id);
        let name = t!("stats.best");
        Some(view! { <div class="counter"><dt>{name}</dt><dd><StarRow count /></dd></div> })
    };
    view! {
        <dl class="counters">
            <Counter name=t!("counter.moves") value=move || paint.games.game(Game::moves).to_string() />
            <Counter name=t!("counter.par") value=par />
            <div class="counter">
                <dt>{t!("counter.goal")}</dt>
                <dd>
                    <span
                        class=move || format!("swatch {}", goal().code())
                        role="img"
                        aria-label=move || goal().label()
                    />
                </dd>
            </div>
            {best}
        </dl>
    }
}
