//! The line that says what to do next, and the message of a win.

use leptos::prelude::*;
use tilework_engine::slide::{Game, Mode};

use super::{
    Slide,
    assist::{HelpPanel, HelpedMark, Helper, Par},
    attempt::Phase,
    easel::LookAlikes,
    positions::{ChallengeLine, ShareChallenge},
    settings::Pointing,
    wording,
};
use crate::{
    daily::DailyOutcome,
    stats::replay_route,
    ui::{Button, Look},
};

#[component]
pub fn Status() -> impl IntoView {
    let slide: Slide = expect_context();
    let won = Memo::new(move |_| slide.phase.get() == Phase::Won);
    let helper: Helper = expect_context();
    let helping = Memo::new(move |_| helper.aid.get().is_some() && helper.is_available());
    view! {
        <div class="status">
            {move || match won.get() {
                true => view! { <WinMessage /> }.into_any(),
                false if helping.get() => view! { <HelpPanel /> }.into_any(),
                false => view! { <Prompt /> }.into_any(),
            }}
        </div>
    }
}

#[component]
fn Prompt() -> impl IntoView {
    let slide: Slide = expect_context();
    let offers_back = Memo::new(move |_| {
        slide.can_take_back() && (slide.is_untouched() || slide.is_just_loaded())
    });
    let hover_is_suspended =
        move || slide.settings.pointing.get() == Pointing::Hover && slide.hover_suspended.get();
    let day = Memo::new(move |_| slide.day());
    let daily = Memo::new(move |_| day.get().map(|day| slide.daily.caption(day)));
    let look_alikes: LookAlikes = expect_context();
    let text = Memo::new(move |_| match slide.phase.get() {
        _ if hover_is_suspended() => "Hover play is suspended.".to_owned(),
        // The reason takes the place of a mere invitation, so that the line does not wrap.
        Phase::Free | Phase::Ready if look_alikes.reason().is_some() && day.get().is_none() => {
            String::new()
        }
        Phase::Free => "Press Shuffle to start a game.".to_owned(),
        _ if daily.read().is_some() => daily.get().unwrap_or_default(),
        Phase::Paused if slide.is_just_loaded() => "The game is loaded.".to_owned(),
        _ => slide.with(|attempt| standing(&attempt.game, offers_back.get())),
    });
    let take_back = move || {
        view! {
            <Button label="Take back" look=Look::Inline on_press=move || slide.take_back() />
        }
    };
    view! {
        <ChallengeLine />
        <p class="prompt">
            <HelpedMark />
            {text} " " {move || look_alikes.reason()} " "
            {move || offers_back.get().then(take_back)}
        </p>
    }
}

/// Names any mode but the classic one, since it is remembered and may have been forgotten.
fn standing(game: &Game, is_replacement: bool) -> String {
    match (game.deal().mode(), game.is_under_way()) {
        (Mode::Classic, true) => String::new(),
        (Mode::Classic, false) if is_replacement => "A new game is ready.".to_owned(),
        (Mode::Classic, false) => "The clock starts at your first move.".to_owned(),
        (mode, true) => format!("{}. {}", mode.name(), wording::stage(game)),
        (mode, false) => format!("{}. {}", mode.name(), wording::rule(mode)),
    }
}

#[component]
fn WinMessage() -> impl IntoView {
    let slide: Slide = expect_context();
    let day = Memo::new(move |_| slide.day());
    let take_back =
        move || view! { <Button label="Take back" on_press=move || slide.take_back() /> };
    let replay = move || slide.with(|attempt| replay_route(&attempt.id));
    view! {
        <section class="outcome" aria-label="Result">
            <h2>"You won!"</h2>
            <p><HelpedMark /> {move || slide.with(|attempt| wording::result(&attempt.game))}</p>
            <Par />
            <p class="outcome-best">{move || wording::new_bests(slide.new_bests.get())}</p>
            {move || day.get().map(|day| view! { <DailyOutcome daily=slide.daily day /> })}
            <ChallengeLine />
            <div class="button-row">
                <Button label="Play again" look=Look::Primary on_press=move || slide.shuffle() />
                {move || day.read().is_none().then(ShareChallenge)}
                <a class="button" href=replay>"Replay"</a>
                {move || slide.can_take_back().then(take_back)}
            </div>
        </section>
    }
}
