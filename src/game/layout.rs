//! The frame of a page with a board in it.

use leptos::prelude::*;
use tilework_engine::play::Intent;

use super::{games::Games, store::StoredGame};

#[component]
pub fn GameLayout(
    /// Further classes.
    #[prop(optional, into)]
    class: Signal<&'static str>,
    /// Help and Settings.
    #[prop(into)]
    corner: ViewFnOnce,
    /// The figures and the status.
    #[prop(into)]
    report: ViewFnOnce,
    /// The board and the controls under it.
    #[prop(into)]
    stage: ViewFnOnce,
    #[prop(into)] extras: ViewFnOnce,
) -> impl IntoView {
    view! {
        <div class=move || format!("game {}", class.get())>
            <div class="game-corner">{corner.run()}</div>
            <div class="game-report">{report.run()}</div>
            <div class="game-stage">{stage.run()}</div>
            <div class="game-extras">{extras.run()}</div>
        </div>
    }
}

/// Stops the clock for as long as the sheet that holds it is open.
#[component]
pub fn HoldClock<G: StoredGame>(games: Games<G>) -> impl IntoView {
    // Back can put another game under the sheet.
    Effect::watch(
        move || games.id.track(),
        move |_, _, _| games.send(Intent::Hold),
        false,
    );
    games.send(Intent::Hold);
    on_cleanup(move || games.send(Intent::Release));
}
