//! The sheet that lists an average's solves, and copies them.

use leptos::prelude::*;
use tilework_engine::slide::stats::{Summary, slidysim_text};

use super::{
    practice::{Chosen, Practice},
    tables,
};
use crate::{
    platform::{storage_error::StorageError, time},
    slide::{results::store, wording},
    text::{Words, sentences, t},
    ui::{Button, Look, icon, report::note, resource},
};

pub fn sheet(practice: Practice) -> AnyView {
    let (tally, notices) = (practice.tally.read(), practice.slide.services.notices);
    let chosen @ Chosen { length, is_best } = practice.chosen.get_value();
    let games = match is_best {
        true => tally.best_games(length),
        false => tally.current_games(length),
    };
    let dropped = tally.measure().dropped(&tally.measure().series(&games));
    let number = |game: &Summary| {
        tally
            .games()
            .iter()
            .rposition(|it| it.id == game.id)
            .map_or(0, |index| index + 1)
    };
    let rows = Vec::from_iter(
        games
            .iter()
            .zip(dropped)
            .map(|(game, is_dropped)| (number(game), *game, is_dropped)),
    );
    // Read ahead, since Safari copies only at once after a press.
    let text = resource(move || as_text(games.clone()));
    let copy = move || match text.get() {
        Some(Ok(text)) => notices.copy(text, t!("speed.copied")),
        Some(Err(cause)) => notices.warn(t!("stats.not-read", cause = cause.words())),
        None => {}
    };
    let figure = tables::average(&tally, chosen).unwrap_or_default();
    let about = sentences(&[
        t!(
            "speed.average-of",
            group = wording::group(practice.group.get())
        ),
        t!("speed.dropped"),
    ]);
    view! {
        <h3>{t!("speed.average-is", is_best, length, figure)}</h3>
        {note(about)}
        <div class="speed-card">{tables::solve_table(&rows)}</div>
        <div class="sheet-action">
            <Button
                label=t!("speed.copy")
                look=Look::Primary
                icon=icon::COPY
                disabled=move || text.read().is_none()
                on_press=copy
            />
        </div>
    }
    .into_any()
}

async fn as_text(games: Vec<Summary>) -> Result<String, StorageError> {
    let mut results = Vec::new();
    for game in games {
        results.push(store::get(game.id).await?.ok_or(StorageError::Unreadable)?);
    }
    Ok(slidysim_text(&results, time::file_text))
}
