//! The card of a win, which says one thing, and the sheet that says the rest.

use leptos::prelude::*;
use tilework_engine::{
    play::{Game, Intent},
    slide::Mode,
};

use super::{
    assist::{Helped, Par},
    challenge, links,
    open_sheets::Sheet,
    settings::Face,
    stakes::Stakes,
    state::Slide,
    wording,
};
use crate::{
    game::OutcomeCard,
    text::{sentences, t},
    ui::{Button, Draw, Look, When, lazy},
};

lazy!(pub win_card in sheets: Draw = || WinCard().into_any());

#[component]
fn WinCard() -> impl IntoView {
    let slide: Slide = expect_context();
    let games = slide.games;
    let is_record = move || slide.new_bests.get().any();
    let headline = move || match is_record() {
        true => t!("win.record"),
        false => t!("game.won"),
    };
    let score = move || games.game(|it| wording::plain_score(it.game.score(), slide.shows_clock()));
    let note = move || games.game(|won| wording::why_no_best(won, slide.shows_clock()));
    let play_again = move |look| {
        view! { <Button label=t!("slide.play-again") look on_press=move || slide.play_again() /> }
    };
    let send = move || slide.sheets.open(Sheet::Send);
    // An ordinary link can't hold a photo, so the player is shown both ways.
    let share = move || match slide.shown_picture() {
        Some(picture) if picture.is_own() => send(),
        _ => challenge::share(slide),
    };
    // There the par is the point of the game.
    let shows_par =
        move || games.game(|it| it.game.deal().mode() == Mode::FewestMoves) && !slide.is_relaxed();
    view! {
        <OutcomeCard is_record>
            <div class="outcome-head">
                <h2>{headline}</h2>
                <p><Helped /> {score}</p>
            </div>
            <div class="outcome-notes">
                <Stakes />
                <p class="outcome-note">{note}</p>
            </div>
            <div class="button-row">
                <When
                    holds=move || slide.settings.face() != Face::Numbers
                    otherwise=move || play_again(Look::Primary)
                >
                    <Button
                        label=t!("win.next-picture")
                        look=Look::Primary
                        on_press=move || slide.shuffle_next_picture()
                    />
                    {play_again(Look::Plain)}
                </When>
            </div>
            <div class="outcome-links">
                <Button
                    label=t!("win.details")
                    look=Look::Inline
                    on_press=move || slide.sheets.open(Sheet::WinDetails)
                />
                <When holds=move || games.game(Game::day).is_none()>
                    <Button label=t!("action.share") look=Look::Inline on_press=share />
                </When>
                <When holds=move || slide.shown_picture().is_some()>
                    <Button label=t!("send.send") look=Look::Inline on_press=send />
                </When>
                <a class="button inline" href=move || links::to_result(&games.id.read()).to_string()>
                    {t!("replay.open")}
                </a>
                <When holds=move || games.session(|it| it.replaced().is_some())>
                    <Button
                        label=t!("action.take-back")
                        look=Look::Inline
                        on_press=move || games.send(Intent::TakeBack)
                    />
                </When>
            </div>
            <When holds=shows_par>
                <Par />
            </When>
        </OutcomeCard>
    }
}

#[component]
pub fn WinDetails() -> impl IntoView {
    let slide: Slide = expect_context();
    let games = slide.games;
    // Back, or another tab, can put another game under the sheet.
    Effect::new(move || {
        if !games.game(Game::is_won) {
            slide.sheets.signal(Sheet::WinDetails).set(false);
        }
    });
    let score = move || games.game(|it| wording::score(it.game.score(), slide.shows_clock()));
    // The method is for people, and is not to be measured against the shortest way.
    let was_taught = move || *games.id.read() == *slide.taught_game.read_value();
    let notes = move || {
        games.game(|won| {
            let no_best = wording::why_no_best(won, slide.shows_clock());
            sentences(&[no_best, wording::why_no_average(&won.game)])
        })
    };
    view! {
        <div class="win-details">
            <p>{score}</p>
            <p class="outcome-best">{move || wording::new_bests(slide.new_bests.get())}</p>
            <p class="outcome-note">{notes}</p>
            <When holds=move || games.game(Game::is_won) && !slide.is_relaxed() && !was_taught()>
                <Par />
            </When>
        </div>
    }
}
