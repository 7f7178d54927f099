//! The badge of a puzzle that has had help.

use leptos::prelude::*;

use super::{games::Games, store::StoredGame};
use crate::text::t;

#[component]
pub fn HelpedMark<G: StoredGame>(
    games: Games<G>,
    /// What the help has taken away.
    cost: String,
) -> impl IntoView {
    view! {
        <Show when=move || games.game(G::is_helped)>
            <span class="helped" title=cost.clone()>{t!("game.helped")}</span> " "
        </Show>
    }
}
