//! What lies over the board in a pause or a preview. Pressing it takes it away.

use leptos::prelude::*;

use crate::{
    slide::{Slide, attempt::Phase},
    ui::icon::{self, Glyph},
};

#[component]
pub fn Cover() -> impl IntoView {
    let slide: Slide = expect_context();
    let paused = Memo::new(move |_| slide.phase.get() == Phase::Paused);
    let area = Memo::new(move |_| slide.board.read().size().area());
    let pause = move || {
        view! {
            <button
                type="button"
                class="cover pause-cover"
                aria-label="Continue the game"
                on:click=move |_| slide.toggle_pause()
            >
                <Glyph icon=icon::PLAY />
                "Paused"
            </button>
        }
    };
    let preview = move || {
        let numbers = (1..area.get()).map(|tile| view! { <span>{tile.to_string()}</span> });
        view! {
            <div
                class="cover preview-cover"
                role="img"
                aria-label="The finished board"
                on:click=move |_| slide.end_preview()
            >
                {numbers.collect_view()}
            </div>
        }
    };
    view! {
        {move || paused.get().then(pause)}
        {move || slide.previewing.get().then(preview)}
    }
}
