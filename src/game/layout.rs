//! The frame of a page with a board in it.

use leptos::{ev, prelude::*};
use tilework_engine::play::Intent;

use super::{games::Games, store::StoredGame};
use crate::{
    platform::page,
    text::t,
    ui::{Button, Look, MuteButton, icon},
};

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
    /// The board on its easel, and the controls under it.
    #[prop(into)]
    stage: ViewFnOnce,
    /// What chooses the next game.
    #[prop(into)]
    extras: ViewFnOnce,
) -> impl IntoView {
    view! {
        <div class=move || format!("game {}", class.get())>
            <div class="game-corner"><MuteButton /> <FullScreenButton /> {corner.run()}</div>
            <div class="game-report">{report.run()}</div>
            <div class="game-stage">{stage.run()}</div>
            <div class="game-extras">{extras.run()}</div>
        </div>
    }
}

/// Puts away the page's frame, and the browser's where it can.
#[component]
fn FullScreenButton() -> impl IntoView {
    let is_on = RwSignal::new(false);
    let set = move |wanted: bool| {
        is_on.try_set(wanted);
        page::set_root_attribute("data-screen", if wanted { "full" } else { "window" });
        page::set_full_screen(wanted);
    };
    page::listen(ev::fullscreenchange, move |_| set(page::is_full_screen()));
    on_cleanup(move || set(false));
    view! {
        <Button
            label=t!("action.full-screen")
            look=Look::Bare
            icon=move || if is_on.get() { icon::SHRINK } else { icon::ENLARGE }
            pressed=move || is_on.get()
            on_press=move || set(!is_on.get())
        />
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
