//! The board as a list of rows for screen readers, since the tiles' nodes are in number order.

use leptos::prelude::*;
use tilework_engine::slide::Board;

use crate::{slide::wording, text::t};

#[component]
pub fn Rows(board: Memo<Board>, #[prop(into)] hidden: Signal<bool>) -> impl IntoView {
    let count = Memo::new(move |_| {
        if hidden.get() {
            0
        } else {
            board.read().size().rows()
        }
    });
    let row = move |row: usize| {
        let tiles = Memo::new(move |_| {
            let board = board.read();
            board
                .tiles()
                .chunks(board.size().cols())
                .nth(row)
                .unwrap_or_default()
                .to_vec()
        });
        let words = move || {
            t!(
                "slide.row",
                row = row + 1,
                tiles = wording::tiles(&tiles.read())
            )
        };
        view! { <li>{words}</li> }
    };
    view! {
        <ol id="board-rows" class="visually-hidden" aria-label=t!("slide.rows")>
            {move || (0..count.get()).map(row).collect_view()}
        </ol>
    }
}
