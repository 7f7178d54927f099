//! The list of games that were left under way.

use leptos::prelude::*;
use tilework_engine::play::{Attempt, MAX_UNFINISHED, Session};

use super::{games::Games, store::StoredGame};
use crate::{
    text::{self, t},
    ui::{EnclosingDialog, When},
};

/// How a game is told from the others.
pub struct GameSummary {
    pub thumbnail: AnyView,
    pub title: String,
    pub details: Vec<String>,
}

/// The content of a dialog, which closes when a game is chosen.
#[component]
pub fn UnfinishedGames<G: StoredGame>(
    games: Games<G>,
    summary: fn(&Attempt<G>) -> GameSummary,
    #[prop(into)] on_choose: Callback<(String,)>,
) -> impl IntoView {
    let EnclosingDialog(open) = expect_context();
    untrack(|| games.catch_up());
    // The length of its log too, so that a game that goes on in another tab is drawn again.
    let listed = Memo::new(move |_| {
        let key = |game: &Attempt<G>| (game.id().to_owned(), game.game().events().len());
        games.session(|session| Vec::from_iter(session.unfinished().into_iter().map(key)))
    });
    let row = move |(id, _): (String, usize)| {
        let describe = |session: &Session<G>| {
            let attempt = session.find(&id)?;
            let mut summary = summary(attempt);
            summary.details.extend(attempt.game().day().map(text::day));
            summary
                .details
                .extend(session.is_helped(attempt).then(|| t!("game.helped")));
            Some(summary)
        };
        let GameSummary {
            thumbnail,
            title,
            details,
        } = untrack(|| games.session(describe))?;
        let resume = move |_| {
            open.set(false);
            on_choose.run((id.clone(),));
        };
        Some(view! {
            <li class="save">
                <button type="button" class="button unfinished-game" on:click=resume>
                    {thumbnail}
                    <span>{title} " " <span class="hint-text">{text::facts(&details)}</span></span>
                </button>
            </li>
        })
    };
    view! {
        <When
            holds=move || !listed.read().is_empty()
            otherwise=|| view! { <p>{t!("unfinished.none")}</p> }
        >
            <ul class="saves">{move || listed.get().into_iter().map(row).collect_view()}</ul>
        </When>
        <p class="hint-text">{t!("unfinished.advice", limit = MAX_UNFINISHED)}</p>
    }
}
