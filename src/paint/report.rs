//! What is always on screen about a level: its name, its goal, the moves and the par.

use leptos::prelude::*;

use super::{Paint, attempt::Origin, stars::StarRow, state::Phase, wording};
use crate::ui::Counter;

#[component]
pub fn Title() -> impl IntoView {
    let paint: Paint = expect_context();
    let name = move || match paint.phase.get() {
        Phase::Waiting => String::new(),
        _ => paint.puzzle.read().level.name().to_owned(),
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
    let goal = move || paint.puzzle.read().level.goal().word();
    let par = move || paint.par().map_or("–".to_owned(), |par| par.to_string());
    let best = move || {
        let Origin::Shipped(id) = paint.origin() else {
            return None;
        };
        let count = paint.stars.of(&id);
        Some(view! { <div class="counter"><dt>"Best"</dt><dd><StarRow count /></dd></div> })
    };
    view! {
        <dl class="counters">
            <Counter name="Moves" value=move || paint.with(|attempt| attempt.moves().to_string()) />
            <Counter name="Par" value=par />
            <div class="counter">
                <dt>"Goal"</dt>
                <dd>
                    <span class=move || format!("swatch {}", goal()) role="img" aria-label=goal />
                </dd>
            </div>
            {best}
        </dl>
    }
}
