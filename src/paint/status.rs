//! The line that says what to do next, and the cards of a win and of a loss.

use leptos::prelude::*;
use tilework_engine::{
    paint::Ending,
    play::{Attempt, Game, Intent, Session},
};

use super::{
    assist::{Assistant, HelpPanel},
    daily::PaintResult,
    navigation::Onward,
    pieces::NewPiece,
    stars::StarRow,
    state::{Paint, Phase},
    wording,
};
use crate::{
    daily::DailyStatus,
    game::{HelpedMark, OutcomeCard},
    route::Route,
    text::{sentences, t},
    ui::{Button, Look, When},
};

#[component]
pub fn Status() -> impl IntoView {
    let paint: Paint = expect_context();
    let assistant: Assistant = expect_context();
    // Help takes the place of whatever else would be said.
    let shown = Memo::new(move |_| (!assistant.is_open()).then(|| paint.phase.get()));
    view! {
        <div class="status">
            {move || match shown.get() {
                None => view! { <HelpPanel /> }.into_any(),
                Some(Phase::Waiting) => view! { <p class="prompt" /> }.into_any(),
                Some(Phase::Playing) => view! { <Prompt /> }.into_any(),
                Some(Phase::Won) => view! { <WinCard /> }.into_any(),
                Some(Phase::Lost) => view! { <LossCard /> }.into_any(),
            }}
        </div>
    }
}

#[component]
fn Prompt() -> impl IntoView {
    let Paint {
        games,
        board,
        puzzle,
        selection,
        knowledge,
        ..
    } = expect_context();
    // Before any move the cursor is on a tile with dots, unless the player has put it elsewhere.
    let is_at_fixed_tile = move || {
        let cell = selection.cursor.get();
        !games.current(Attempt::has_begun)
            && board.read().tile(cell).is_some()
            && !selection.has_dots(cell)
    };
    let kinds = Memo::new(move |_| knowledge.new_in(&puzzle.read().level));
    // One thing at a time: how to move comes before any piece.
    let can_move = move || knowledge.knows_moving() || games.current(Attempt::has_begun);
    let explains = Memo::new(move |_| can_move() && !kinds.read().is_empty());
    let text = move || {
        let (lesson, moving) = (wording::lesson(&puzzle.read()), knowledge.how_to_move());
        match lesson.as_str() {
            _ if explains.get() => lesson,
            _ if is_at_fixed_tile() => t!("paint.prompt.fixed-tile"),
            "" if games.game(Game::day).is_some() && moving.is_empty() => moving,
            "" => sentences(&[t!("paint.prompt.goal"), moving]),
            _ => sentences(&[lesson, moving]),
        }
    };
    let go_on = move || knowledge.learn_to_move();
    view! {
        <When holds=explains>
            <NewPiece knowledge kinds />
        </When>
        <p class="prompt">
            <HelpedMark games cost=t!("paint.help-cost") />
            {text}
            <When holds=move || !can_move() && !kinds.read().is_empty()>
                " " <Button label=t!("piece.next") look=Look::Inline on_press=go_on />
            </When>
        </p>
        <Daily />
    }
}

#[component]
fn Daily(#[prop(optional)] omits_calendar: bool) -> impl IntoView {
    let Paint {
        games,
        daily,
        services,
        ..
    } = expect_context();
    let on_today = move || services.router.go(Route::PaintDaily(String::new()));
    view! { <DailyStatus games daily result_of=PaintResult::of on_today omits_calendar /> }
}

#[component]
fn WinCard() -> impl IntoView {
    let paint: Paint = expect_context();
    let onward = move || match paint.onward() {
        Onward::Ending(Ending::Finale) => t!("ending.to-finale"),
        Onward::Ending(Ending::Chapter(_)) => t!("ending.to-chapter"),
        Onward::Level(_) | Onward::Endless => t!("paint.next-level"),
        Onward::Calendar(_) => t!("daily.other-days"),
        Onward::Designer => t!("paint.back-to-designer"),
        Onward::Map => t!("paint.all-levels"),
    };
    let is_perfect = move || paint.result().is_perfect();
    let restart = move || paint.games.send(Intent::Restart);
    view! {
        <OutcomeCard is_record=is_perfect>
            <div class="outcome-head">
                <h2>
                    {t!("game.won")} " "
                    {move || paint.result().stars().map(|count| view! { <StarRow count /> })}
                </h2>
                <p>{move || paint.result().sentence()}</p>
            </div>
            <div class="outcome-notes"><Daily omits_calendar=true /></div>
            <div class="button-row">
                <Button label=onward look=Look::Primary on_press=move || paint.next() />
                <When holds=move || !is_perfect()>
                    <Button label=t!("action.try-again") on_press=restart />
                </When>
            </div>
        </OutcomeCard>
    }
}

#[component]
fn LossCard() -> impl IntoView {
    let Paint { games, .. } = expect_context();
    view! {
        <OutcomeCard>
            <div class="outcome-head">
                <h2>{t!("paint.lost")}</h2>
                <p>{t!("paint.lost-reason")}</p>
            </div>
            <div class="button-row">
                <Button
                    label=t!("action.undo")
                    look=Look::Primary
                    disabled=move || !games.session(Session::can_undo)
                    on_press=move || games.send(Intent::Undo)
                />
                <Button label=t!("action.restart") on_press=move || games.send(Intent::Restart) />
            </div>
        </OutcomeCard>
    }
}
