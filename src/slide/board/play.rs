//! The board that is played on.

use leptos::{ev, html, prelude::*};
use tilework_engine::slide::Tile;
use web_sys::Element;

use super::{
    covers::Cover,
    pointer::Pointer,
    rows::Rows,
    tiles::{BoardFrame, Tiles},
};
use crate::slide::{Slide, attempt::Phase};

/// A click that a screen reader makes up comes with a press, within this many milliseconds.
const MADE_UP_CLICK_MS: f64 = 50.0;

#[component]
pub fn PlayBoard() -> impl IntoView {
    let slide: Slide = expect_context();
    let node = NodeRef::<html::Div>::new();
    let pointer = Pointer::new(slide, node);
    let blind = Memo::new(move |_| slide.with(|attempt| attempt.game.is_blind()));

    // A click that follows a press has had its move; any other is from a screen reader or a key.
    let pressed_at = StoredValue::new(None::<f64>);
    let press = move |event: ev::PointerEvent| {
        pressed_at.set_value(Some(event.time_stamp()));
        pointer.down(&event);
    };
    let click = move |event: ev::MouseEvent| {
        let pressed_at = pressed_at.write_value().take();
        let follows_press = pressed_at
            .is_some_and(|at| event.detail() > 0 || event.time_stamp() - at < MADE_UP_CLICK_MS);
        let tile = event_target::<Element>(&event).get_attribute("value");
        let cell = tile.and_then(|tile| slide.board.read().cell_of(tile.parse::<Tile>().ok()?));
        if let Some(cell) = cell.filter(|_| !follows_press) {
            slide.press(cell);
        }
    };
    // The board is the one tab stop, so it takes the focus that a press would give a tile.
    let focus_board = move |event: ev::MouseEvent| {
        event.prevent_default();
        if let Some(node) = node.get() {
            let options = web_sys::FocusOptions::new();
            options.set_prevent_scroll(true);
            let _ = js_sys::Reflect::set(&options, &"focusVisible".into(), &false.into());
            let _ = node.focus_with_options(&options);
        }
    };

    view! {
        <BoardFrame size=move || slide.board.read().size()>
            <div
                class="board"
                class:won=move || slide.phase.get() == Phase::Won
                class:paused=move || slide.phase.get() == Phase::Paused
                class:blind=blind
                role="application"
                tabindex="0"
                aria-label="Puzzle board"
                aria-describedby="board-rows"
                node_ref=node
                on:pointerdown=press
                on:pointermove=move |event| pointer.moved(&event)
                on:pointerup=move |event| pointer.up(&event)
                on:pointerleave=move |event| pointer.left(&event)
                on:pointercancel=move |event| pointer.cancelled(&event)
                on:mousedown=focus_board
                on:click=click
            >
                <Tiles board=slide.board accents=pointer.accents() />
            </div>
            <Cover />
        </BoardFrame>
        <Rows hidden=move || blind.get() || slide.phase.get() == Phase::Paused />
    }
}
