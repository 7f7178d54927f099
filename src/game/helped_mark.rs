//! The badge of a puzzle that has had help.

use leptos::prelude::*;

use super::{games::Games, store::StoredGame};
use crate::{text::t, ui::When};

#[component]
pub fn HelpedMark<G: StoredGame>(
    games: Games<G>,
    /// What the help has taken away.
    cost: String,
) -> impl IntoView {
    view! {
        <When holds=move || games.game(G::is_helped)>
            <span class="helped" title=cost.clone()>{t!("game.helped")}</span> " "
        </When>
    }
}
