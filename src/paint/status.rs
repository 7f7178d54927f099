//! The line that says what to do next, and the cards of a win and of a loss.

use leptos::prelude::*;

use super::{
    Paint,
    assist::{HelpPanel, Helper},
    attempt::Origin,
    stars::{MOST_STARS, StarRow},
    state::Phase,
    wording,
};
use crate::{
    daily::DailyOutcome,
    ui::{Button, Look, helped_mark},
};

#[component]
pub fn Status() -> impl IntoView {
    let paint: Paint = expect_context();
    let helper: Helper = expect_context();
    // Help takes the place of whatever else would be said.
    let shown = Memo::new(move |_| (!helper.is_open()).then(|| paint.phase.get()));
    view! {
        <div class="status">
            {move || match shown.get() {
                None => view! { <HelpPanel /> }.into_any(),
                Some(Phase::Waiting | Phase::Playing) => view! { <Prompt /> }.into_any(),
                Some(Phase::Won) => view! { <WinCard /> }.into_any(),
                Some(Phase::Lost) => view! { <LossCard /> }.into_any(),
            }}
        </div>
    }
}

#[component]
fn Prompt() -> impl IntoView {
    let paint: Paint = expect_context();
    // Before any move the cursor is on a tile with dots, unless the player has put it elsewhere.
    let is_at_fixed_tile = move || {
        let cell = paint.cursor.get();
        paint.is_untouched() && paint.board.read().tile(cell).is_some() && !paint.has_dots(cell)
    };
    let text = move || match (paint.origin(), paint.puzzle.read().level.lesson()) {
        (Origin::Daily(day), _) => match paint.daily.result(day) {
            Some(result) => format!("Today's result stands: {result}"),
            None => paint.daily.caption(day),
        },
        _ if is_at_fixed_tile() => "Only tiles with dots can move.".to_owned(),
        (_, "") => "Paint every tile the colour of the border.".to_owned(),
        (_, lesson) => lesson.to_owned(),
    };
    let is_helped = Signal::derive(move || paint.with(|attempt| attempt.is_helped()));
    view! {
        <p class="prompt">{helped_mark(is_helped, "A helped win earns one star")} {text}</p>
        <DailyResult />
    }
}

/// The streak and the button that shares it, on a daily puzzle that has been solved.
#[component]
fn DailyResult() -> impl IntoView {
    let paint: Paint = expect_context();
    let daily = paint.daily;
    move || match paint.origin() {
        Origin::Daily(day) if daily.result(day).is_some() => {
            Some(view! { <div class="daily-result"><DailyOutcome daily day /></div> })
        }
        _ => None,
    }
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
            <div class="outcome-head">
                <h2>"You won!"</h2>
                {move || paint.earned().map(|count| view! { <StarRow count /> })}
            </div>
            <p>{move || paint.with(|attempt| wording::result(attempt, paint.par()))}</p>
            <DailyResult />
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
