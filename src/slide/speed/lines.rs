//! The small parts: the line of a win, the strip for a phone, and the session's button.

use leptos::prelude::*;
use tilework_engine::slide::stats::{AVERAGE_LENGTHS, Measure, Standing};

use super::{
    practice::{Chosen, Practice},
    tables,
};
use crate::{
    slide::{assist::Helped, challenge, open_sheets::Sheet, state::Slide},
    text::{decimal, t},
    ui::{Button, Look, live},
};

/// The counters have the time and the moves.
pub fn win(slide: Slide) -> AnyView {
    let is_record = move || slide.new_bests.get().any();
    let words = move || {
        let headline = if is_record() {
            t!("win.record")
        } else {
            t!("game.won")
        };
        let pace = slide.games.game(|it| Measure::Pace.of(it.game.score()));
        match pace.filter(|_| slide.shows_clock()) {
            _ if !slide.games.game(|it| Standing::of(&it.game).is_averaged()) => {
                t!("speed.won-aside", headline)
            }
            Some(pace) => t!(
                "speed.won",
                headline,
                pace = decimal(Measure::Pace.write(pace))
            ),
            None => headline,
        }
    };
    view! {
        <p class="prompt speed-win">
            <Helped /> <span class:outcome-best=is_record>{words}</span> " "
            <Button label=t!("win.details") look=Look::Inline on_press=move || slide.sheets.open(Sheet::WinDetails) />
            " "
            <Button label=t!("action.share") look=Look::Inline on_press=move || challenge::share(slide) />
        </p>
    }
    .into_any()
}

/// The current averages, where there is no room for the cards that it opens; and any new best.
pub fn strip(practice: Practice) -> AnyView {
    let figures = live(move || {
        let (tally, beaten) = (practice.tally.read(), practice.beaten.read());
        let figure = |length| {
            let figure = tables::average(
                &tally,
                Chosen {
                    length,
                    is_best: false,
                },
            );
            let figure = figure.unwrap_or_else(|| tables::written(tally.measure(), None));
            view! {
                <span class:beaten=beaten.contains(&length)><small>{t!("speed.ao", length)}</small> " " {figure} " "</span>
            }
        };
        Vec::from(AVERAGE_LENGTHS.map(figure)).into_any()
    });
    let open = move |_| practice.slide.sheets.open(Sheet::Solves);
    view! {
        <div class="when-narrow">
            <button type="button" class="speed-strip" aria-description=t!("speed.sheet") on:click=open>{figures}</button>
        </div>
        <p class="speed-news outcome-best" role="status">{move || practice.news()}</p>
    }
    .into_any()
}

pub fn session_picker(practice: Practice) -> AnyView {
    // Another page may have changed the results in a way that nothing reports.
    practice.read_again();
    let (sessions, open) = (practice.sessions, move |_| {
        practice.slide.sheets.open(Sheet::Sessions)
    });
    view! {
        <button type="button" class="button picker session-picker" on:click=open>
            <small>{t!("sessions.one")}</small> " "
            <span dir="auto">{move || sessions.name(sessions.current())}</span>
        </button>
    }
    .into_any()
}
