//! What lies over the board in a pause or a preview. Pressing it takes it away.

use leptos::prelude::*;
use tilework_engine::play::{Intent, Phase};

use crate::{
    slide::state::Slide,
    text::t,
    ui::{
        When,
        icon::{self, Glyph},
    },
};

#[component]
pub fn Cover() -> impl IntoView {
    let slide: Slide = expect_context();
    let area = Memo::new(move |_| slide.board.read().size().area());
    let numbers = move || {
        let number = |tile: usize| view! { <span>{tile.to_string()}</span> };
        (1..area.get()).map(number).collect_view()
    };
    view! {
        <When holds=move || slide.games.phase.get() == Phase::Paused>
            <button
                type="button"
                class="cover pause-cover"
                aria-label=t!("slide.continue")
                on:click=move |_| slide.games.send(Intent::TogglePause)
            >
                <Glyph icon=icon::PLAY />
                {t!("slide.paused")}
            </button>
        </When>
        <When holds=move || slide.previewing.get()>
            <div
                class="cover preview-cover"
                role="img"
                aria-label=t!("slide.finished-board")
                on:click=move |_| slide.end_preview()
            >
                {numbers}
            </div>
        </When>
    }
}
