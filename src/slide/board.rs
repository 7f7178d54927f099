//! The board that is played on.

mod covers;
mod drag;
mod flourish;
mod hover;
mod pointer;
mod rows;
mod sweep;

use leptos::{ev, html, prelude::*};
use tilework_engine::{play::Phase, slide::Tile};
use web_sys::Element;

use super::{
    assist::LazyAssistant,
    grids,
    look_alikes::LookAlikes,
    state::Slide,
    tile::{BoardFrame, Tiles},
};
use crate::{
    text::t,
    ui::{ClickFilter, focus_quietly},
};
use covers::Cover;
use flourish::Flourish;
use pointer::Pointer;
pub use rows::Rows;

#[component]
pub fn Board() -> impl IntoView {
    let slide: Slide = expect_context();
    let (assistant, look_alikes): (LazyAssistant, LookAlikes) =
        (expect_context(), expect_context());
    let node = NodeRef::<html::Div>::new();
    let pointer = Pointer::new(slide, assistant, node);
    let held = pointer.accents();
    let (flourish, colours) = (Flourish::watch(slide), grids::accents(slide));
    let accents = Signal::derive(move || {
        let marks = [assistant.accents(), look_alikes.accents(), colours.get()];
        [held.get(), marks.concat(), flourish.accents()].concat()
    });
    let blind = Memo::new(move |_| slide.games.game(|it| it.game.is_blind()));

    let board = slide.board.mirror();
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
        <BoardFrame board look=slide.look()>
            <div
                class="board"
                class:won=move || slide.games.phase.get() == Phase::Won
                class:paused=move || slide.games.phase.get() == Phase::Paused
                class:blind=blind
                role="application"
                tabindex="0"
                aria-label=t!("slide.board")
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
                <div class=move || flourish.class() aria-hidden=move || blind.get().then_some("true")>
                    <Tiles board accents />
                </div>
            </div>
            {move || assistant.target_mark()}
            <Cover />
        </BoardFrame>
        <Rows board hidden=move || blind.get() || slide.games.phase.get() == Phase::Paused />
    }
}
