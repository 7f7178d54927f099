//! The place beside the board for what to do next, for help, and for the card of a win.

use leptos::prelude::*;
use tilework_engine::{
    play::{Attempt, Game, Intent, Phase, SlideGame},
    slide::{Category, Difficulty, Mode, Size},
};

use super::{
    assist::{Helped, LazyAssistant},
    grids,
    look_alikes::LookAlikes,
    settings::Pointing,
    speed,
    stakes::stakes,
    state::Slide,
    win_card::win_card,
    wording,
};
use crate::{
    route::{Query, Route},
    text::{sentences, t},
    ui::{Button, Choice, Lazy, Look, When},
};

#[component]
pub fn Status() -> impl IntoView {
    let slide: Slide = expect_context();
    let assistant: LazyAssistant = expect_context();
    let in_play = move || {
        view! {
            <When holds=move || assistant.is_open() otherwise=Prompt>
                {move || assistant.panel()}
            </When>
            {move || assistant.tables_line()}
            <When holds=move || grids::has_steps(slide) && !assistant.is_open()>
                <Lazy load=grids::stepper />
            </When>
        }
    };
    let card = || view! { <Lazy load=win_card /> };
    view! {
        <div class="status">
            <When holds=move || slide.games.phase.get() == Phase::Won otherwise=in_play>
                <When holds=move || is_practice(slide) otherwise=card>
                    <Lazy load=speed::win_line />
                </When>
            </When>
            <When holds=move || is_practice(slide) && !assistant.is_open()>
                <Lazy load=speed::strip />
            </When>
        </div>
    }
}

fn has_stakes(slide: Slide) -> bool {
    slide
        .games
        .game(|it| it.challenge.is_some() || it.day().is_some())
}

/// One solve of many, which needs no card.
fn is_practice(slide: Slide) -> bool {
    slide.settings.speed.get() && !has_stakes(slide)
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
            _ => games.current(|attempt| standing(slide, attempt, offers_back.get())),
        };
        sentences(&[standing, reason.unwrap_or_default()])
    });
    let is_newcomer = move || {
        games.phase.get() == Phase::Idle
            && !slide.settings.difficulty.is_chosen()
            && !slide.settings.speed.get()
    };
    let start_small = move || {
        slide.shuffle_as(Category {
            size: Size::new(3, 3).unwrap_or(Size::CLASSIC),
            difficulty: Difficulty::Easy,
            mode: Mode::Classic,
        });
    };
    let take_back = move || games.send(Intent::TakeBack);
    view! {
        <When holds=move || has_stakes(slide)>
            <Lazy load=stakes />
        </When>
        <p class="prompt">
            <Helped />
            {move || text.get()}
            <When holds=offers_back>
                " " <Button label=t!("action.take-back") look=Look::Inline on_press=take_back />
            </When>
        </p>
        <When holds=is_newcomer>
            <p class="prompt">
                {t!("slide.prompt.newcomer")} " "
                <Button label=t!("slide.start-small") look=Look::Inline on_press=start_small />
                " "
                <a class="button inline" href=Route::Learn(String::new(), Query::default()).to_string()>
                    {t!("slide.learn")}
                </a>
            </p>
        </When>
    }
}

/// Names any mode but the classic one, since it is remembered and may have been forgotten.
fn standing(slide: Slide, attempt: &Attempt<SlideGame>, is_replacement: bool) -> String {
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
        (Mode::Classic, true) => match slide.finished_rows() {
            0 => String::new(),
            done => t!(
                "slide.prompt.rows",
                rows = game.board().size().rows() - done
            ),
        },
        (Mode::Classic, false) if is_replacement => t!("slide.prompt.replaced"),
        (Mode::Classic, false) if slide.is_relaxed() => t!("slide.prompt.relaxed"),
        (Mode::Classic, false) => t!("slide.prompt.ready"),
        (_, true) => with_mode(wording::stage(game)),
        (mode, false) => with_mode(wording::rule(mode)),
    }
}
