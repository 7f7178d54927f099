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
use crate::{
    slide::{Slide, assist::Helper, attempt::Phase, easel::LookAlikes},
    ui::{ClickFilter, focus_quietly},
};

#[component]
pub fn PlayBoard() -> impl IntoView {
    let slide: Slide = expect_context();
    let node = NodeRef::<html::Div>::new();
    let pointer = Pointer::new(slide, node);
    let look_alikes: LookAlikes = expect_context();
    let (helper, held) = (expect_context::<Helper>(), pointer.accents());
    let accents =
        Signal::derive(move || [held.get(), helper.accents(), look_alikes.accents()].concat());
    let blind = Memo::new(move |_| slide.with(|attempt| attempt.game.is_blind()));

    let clicks = ClickFilter::new();
    let press = move |event: ev::PointerEvent| {
        clicks.note_press(&event);
        pointer.down(&event);
    };
    let click = move |event: ev::MouseEvent| {
        let stands_alone = clicks.stands_alone(&event);
        let tile = event_target::<Element>(&event).get_attribute("value");
        let cell = tile.and_then(|tile| slide.board.read().cell_of(tile.parse::<Tile>().ok()?));
        if let Some(cell) = cell.filter(|_| stands_alone) {
            slide.press(cell);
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
                on:mousedown=move |event| focus_quietly(&event, node)
                on:click=click
            >
                <div class="board-tiles" aria-hidden=move || blind.get().then_some("true")>
                    <Tiles board=slide.board accents />
                </div>
            </div>
            <Cover />
        </BoardFrame>
        <Rows hidden=move || blind.get() || slide.phase.get() == Phase::Paused />
    }
}
