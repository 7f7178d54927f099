//! A board in small, coloured by where its tiles belong.

use leptos::prelude::*;
use tilework_engine::slide::{Board, GAP, Tile, fringe, fringe_count};

/// Past this many tiles a side, numbers would be too small to read.
const MAX_NUMBERED: usize = 5;

/// A blind one shows only the board's shape.
pub fn thumbnail(board: &Board, is_blind: bool) -> AnyView {
    let size = board.size();
    let side = size.cols().max(size.rows());
    let cell = |&tile: &Tile| {
        let is_shown = tile != GAP && !is_blind;
        let hue = 360 * fringe(size, board.home(tile)) / fringe_count(size);
        let colour = match is_shown {
            true => hue.to_string(),
            false => String::new(),
        };
        let number = (is_shown && side <= MAX_NUMBERED).then(|| tile.to_string());
        view! { <span data-number=number style=("--hue", colour) /> }
    };
    view! {
        <span
            class="small-board"
            class:blind=is_blind
            aria-hidden="true"
            style=("--cols", size.cols().to_string())
            style=("--side", side.to_string())
        >
            {board.tiles().iter().map(cell).collect_view()}
        </span>
    }
    .into_any()
}
