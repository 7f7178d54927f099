//! The line that says what to do next, and the cards of a win and of a loss.

use leptos::prelude::*;

use super::{
    Paint,
    attempt::Origin,
    stars::{MOST_STARS, StarRow},
    state::Phase,
    wording,
};
use crate::ui::{Button, Look};

#[component]
pub fn Status() -> impl IntoView {
    let paint: Paint = expect_context();
    view! {
        <div class="status">
            {move || match paint.phase.get() {
                Phase::Playing => view! { <Prompt /> }.into_any(),
                Phase::Won => view! { <WinCard /> }.into_any(),
                Phase::Lost => view! { <LossCard /> }.into_any(),
            }}
        </div>
    }
}

#[component]
fn Prompt() -> impl IntoView {
    let paint: Paint = expect_context();
    let text = move || match paint.puzzle.read().level.lesson() {
        "" => "Paint every tile the colour of the border.".to_owned(),
        lesson => lesson.to_owned(),
    };
    view! { <p class="prompt">{text}</p> }
}

#[component]
fn WinCard() -> impl IntoView {
    let paint: Paint = expect_context();
    let onward = move || {
        match paint.origin() {
            Origin::Shipped(id) if paint.stars.next_after(&id).is_some() => "Next level",
            Origin::Endless => "Next level",
            Origin::Designer => "Back to the designer",
            Origin::Shipped(_) | Origin::Link | Origin::Daily(_) => "All levels",
        }
        .to_owned()
    };
    let again = move || {
        let can_be_bettered = paint.earned() < Some(MOST_STARS);
        can_be_bettered
            .then(|| view! { <Button label="Try again" on_press=move || paint.restart() /> })
    };
    view! {
        <section class="outcome" aria-label="Result">
            <h2>"You won!"</h2>
            {move || paint.earned().map(|count| view! { <StarRow count /> })}
            <p>{move || paint.with(|attempt| wording::result(attempt, paint.par()))}</p>
            <div class="button-row">
                <Button label=onward look=Look::Primary on_press=move || paint.next() />
                {again}
            </div>
        </section>
    }
}

#[component]
fn LossCard() -> impl IntoView {
    let paint: Paint = expect_context();
    view! {
        <section class="outcome" aria-label="Result">
            <h2>"No moves left"</h2>
            <p>"Some tiles still need paint."</p>
            <div class="button-row">
                <Button
                    label="Undo"
                    look=Look::Primary
                    disabled=move || !paint.can_undo()
                    on_press=move || paint.undo()
                />
                <Button label="Restart" on_press=move || paint.restart() />
            </div>
        </section>
    }
}
