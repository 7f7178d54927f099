//! Draws any position. It takes no input, and screen readers pass over it.
//! It is made of spans, so that a button may hold it.

use leptos::prelude::*;
use tilework_engine::paint::{Board, Cell, Draft, Floor};

use super::tile::TilePicture;
use crate::ui::Choice;

/// Fits itself into `--room-width` by `--room-height`, in cells of at most `--largest-cell`.
#[component]
pub fn BoardPicture(
    #[prop(into)] board: Signal<Board>,
    /// While this holds, the paint of the board's latest move spreads as a wave.
    #[prop(optional, into)]
    just_moved: Option<Signal<bool>>,
    /// Drawn over the cells; the class `paint-layer` covers them exactly.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let size = Memo::new(move |_| board.with(|board| (board.height(), board.width())));
    let tile_count = Memo::new(move |_| board.read().tiles().len());
    let floors = move || {
        size.track();
        let cells = board.read_untracked().cells();
        cells
            .map(|cell| view! { <FloorPicture board cell /> })
            .collect_view()
    };
    let tiles = move || {
        (0..tile_count.get())
            .map(|id| view! { <TilePicture board id just_moved /> })
            .collect_view()
    };
    view! {
        <span
            class=move || format!("paint-board {}", board.read().goal().code())
            style=("--rows", move || size.get().0.to_string())
            style=("--cols", move || size.get().1.to_string())
        >
            <span class="paint-layer paint-floors" aria-hidden="true">{floors}{tiles}</span>
            {children.map(|children| children())}
        </span>
    }
}

#[component]
fn FloorPicture(board: Signal<Board>, cell: Cell) -> impl IntoView {
    let class = move || {
        let board = board.read();
        let floor = board.floor(cell);
        let kind = match floor {
            Floor::Plain => "",
            Floor::Wall => "wall",
            Floor::Painter(_) => "painter",
            Floor::LastingPainter(_) => "painter lasting",
            Floor::Ice => "ice",
            Floor::SpareDot => "spare-dot",
        };
        let colour = floor.paint().map_or("", |colour| colour.code());
        let covered = board.tile(cell).map_or("", |_| "covered");
        format!("floor {kind} {colour} {covered}")
    };
    view! { <span class=class /> }
}

/// A picture of some level text, without the goal's border.
#[component]
pub fn Illustration(text: &'static str) -> impl IntoView {
    let draft = text.parse::<Draft>().ok();
    let picture = draft.map(|draft| view! { <BoardPicture board=draft.board() /> });
    view! { <div class="illustration">{picture}</div> }
}
