//! The burst over the board at a win. It takes no input.

use leptos::prelude::*;
use tilework_engine::play::Outcome;

use super::{games::Games, store::StoredGame};
use crate::ui::When;

const PIECES: usize = 36;
const PIECES_FOR_RECORD: usize = 90;

/// Only a winning move sets it off: a won game that is loaded does not.
#[component]
pub fn Confetti<G: StoredGame>(
    games: Games<G>,
    #[prop(into)] is_record: Signal<bool>,
) -> impl IntoView {
    let is_fresh = RwSignal::new(false);
    games.on_outcome(move |outcome| match outcome {
        Outcome::Won(_) => is_fresh.set(true),
        Outcome::Moved(_) | Outcome::Arrived(_) if is_fresh.get() => is_fresh.set(false),
        _ => {}
    });
    view! { <When holds=is_fresh>{burst(is_record.get())}</When> }
}

fn burst(is_record: bool) -> AnyView {
    let count = if is_record { PIECES_FOR_RECORD } else { PIECES };
    // The stylesheet scatters the pieces by their numbers.
    let piece = |number: usize| view! { <i style=("--number", number.to_string()) /> }.into_any();
    let pieces = Vec::from_iter((0..count).map(piece));
    view! { <div class="confetti">{pieces}</div> }.into_any()
}
