//! The line that says what to do next, and the card of a win.

use leptos::prelude::*;
use tilework_engine::{
    play::{Attempt, Game, Intent, Phase, SlideGame},
    slide::Mode,
};

use super::{
    assist::{Assistant, HelpPanel, Helped, Par},
    challenge::{ChallengeLine, ShareChallenge},
    daily::SlideResult,
    links,
    look_alikes::LookAlikes,
    settings::Pointing,
    state::Slide,
    wording,
};
use crate::{
    daily::DailyStatus,
    text::{sentences, t},
    ui::{Button, Choice, Look},
};

#[component]
pub fn Status() -> impl IntoView {
    let slide: Slide = expect_context();
    let assistant: Assistant = expect_context();
    view! {
        <div class="status">
            <Show when=move || slide.games.phase.get() != Phase::Won fallback=WinCard>
                <Show when=move || assistant.is_open() fallback=Prompt>
                    <HelpPanel />
                </Show>
            </Show>
        </div>
    }
}

#[component]
fn Prompt() -> impl IntoView {
    let slide: Slide = expect_context();
    let look_alikes: LookAlikes = expect_context();
    let games = slide.games;
    let offers_back = Memo::new(move |_| {
        let is_new = games.current(|it| !it.has_begun() || it.is_just_loaded());
        is_new && games.session(|it| it.replaced().is_some())
    });
    let text = Memo::new(move |_| {
        let reason = look_alikes.reason();
        let is_suspended =
            slide.hover_suspended.get() && slide.settings.pointing.get() == Pointing::Hover;
        let standing = match games.phase.get() {
            _ if is_suspended => t!("slide.prompt.suspended"),
            // The reason takes the place of a mere invitation, so that the line does not wrap.
            Phase::Idle | Phase::Ready if reason.is_some() => String::new(),
            _ => games.current(|attempt| standing(attempt, offers_back.get())),
        };
        sentences(&[standing, reason.unwrap_or_default()])
    });
    let take_back = move || games.send(Intent::TakeBack);
    view! {
        <ChallengeLine />
        <Daily />
        <p class="prompt">
            <Helped />
            {text}
            <Show when=move || offers_back.get()>
                " " <Button label=t!("action.take-back") look=Look::Inline on_press=take_back />
            </Show>
        </p>
    }
}

/// Names any mode but the classic one, since it is remembered and may have been forgotten.
fn standing(attempt: &Attempt<SlideGame>, is_replacement: bool) -> String {
    let game = &attempt.game().game;
    let with_mode = |detail| {
        t!(
            "slide.prompt.mode",
            mode = game.deal().mode().label(),
            detail
        )
    };
    match (game.deal().mode(), game.is_under_way()) {
        _ if !game.counts() => t!("slide.prompt.idle"),
        _ if attempt.game().day().is_some() => String::new(),
        (_, true) if attempt.is_just_loaded() && attempt.phase() == Phase::Paused => {
            t!("slide.prompt.loaded")
        }
        (Mode::Classic, true) => String::new(),
        (Mode::Classic, false) if is_replacement => t!("slide.prompt.replaced"),
        (Mode::Classic, false) => t!("slide.prompt.ready"),
        (_, true) => with_mode(wording::stage(game)),
        (mode, false) => with_mode(wording::rule(mode)),
    }
}

#[component]
fn Daily() -> impl IntoView {
    let slide: Slide = expect_context();
    let (Slide { games, daily, .. }, on_today) = (slide, move || slide.open_daily());
    view! { <DailyStatus games daily result_of=SlideResult::of on_today /> }
}

#[component]
fn WinCard() -> impl IntoView {
    let slide: Slide = expect_context();
    let games = slide.games;
    let note = Memo::new(move |_| games.game(wording::why_uncounted));
    view! {
        <section class="outcome" aria-label=t!("game.result")>
            <h2>{t!("game.won")}</h2>
            <p><Helped /> {move || games.game(|it| wording::result(&it.game))}</p>
            <Par />
            <p class="outcome-best">{move || wording::new_bests(slide.new_bests.get())}</p>
            <Show when=move || !note.read().is_empty()>
                <p class="outcome-note">{note}</p>
            </Show>
            <Daily />
            <ChallengeLine />
            <div class="button-row">
                <Button
                    label=t!("slide.play-again")
                    look=Look::Primary
                    on_press=move || slide.shuffle()
                />
                <Show when=move || games.game(Game::day).is_none()>
                    <ShareChallenge />
                </Show>
                <a class="button" href=move || links::to_result(&games.id.read()).to_string()>
                    {t!("replay.open")}
                </a>
                <Show when=move || games.session(|it| it.replaced().is_some())>
                    <Button
                        label=t!("action.take-back")
                        on_press=move || games.send(Intent::TakeBack)
                    />
                </Show>
            </div>
        </section>
    }
}
