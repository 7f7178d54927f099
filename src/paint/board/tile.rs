//! One tile: a node that lasts the whole game, so that its moves and its paint can be animated.

use leptos::prelude::*;
use tilework_engine::paint::{Board, Cell, Colour, Tile, TileId};

use crate::ui::Choice;

#[derive(Clone, Copy, PartialEq)]
struct Appearance {
    cell: Cell,
    tile: Tile,
    /// The most layers that it has had. A merged layer keeps its node, for undo to bring back.
    frames: usize,
    /// How many steps the wave takes to get here, if it does.
    wave: Option<usize>,
    /// Changes with each wave, since only a change of name starts an animation again.
    beat: bool,
}

impl Appearance {
    fn of(board: &Board, id: TileId, just_moved: bool, before: Option<&Self>) -> Self {
        // A smaller level may take this board's place a moment before the node goes.
        let absent = (Cell::default(), Tile::plain(Colour::Red));
        let (cell, tile) = board.find(id).unwrap_or(absent);
        let wave = board.latest().filter(|_| just_moved).and_then(|outcome| {
            let painted = outcome.painted.iter().find(|painted| painted.tile == id)?;
            Some(painted.distance + usize::from(outcome.travels()))
        });
        let (frames, beat) = before.map_or((0, false), |before| (before.frames, before.beat));
        Self {
            cell,
            tile,
            frames: frames.max(tile.layers().len()),
            wave,
            beat: beat != wave.is_some(),
        }
    }

    /// Which layer a frame shows, with frames counted from the core and layers from the outside.
    fn layer_in(self, frame: usize) -> (usize, Colour) {
        let layers = self.tile.layers();
        let depth = layers.len().saturating_sub(frame + 1);
        (depth, layers[depth])
    }
}

#[component]
pub fn TilePicture(
    board: Signal<Board>,
    id: TileId,
    just_moved: Option<Signal<bool>>,
) -> impl IntoView {
    let look = Memo::new(move |before| {
        Appearance::of(&board.read(), id, just_moved.get() == Some(true), before)
    });
    let frame_count = Memo::new(move |_| look.get().frames);
    let class = move || match look.get() {
        Appearance { wave: None, .. } => "paint-tile",
        Appearance { beat: true, .. } => "paint-tile splash",
        Appearance { beat: false, .. } => "paint-tile splash-again",
    };
    let number = move |of: fn(Appearance) -> usize| move || of(look.get()).to_string();
    let frame = move |frame| {
        view! {
            <span
                class=move || format!("coat {}", look.get().layer_in(frame).1.code())
                style=("--depth", move || look.get().layer_in(frame).0.to_string())
            />
        }
    };
    let symbols = move || {
        let symbol = |colour: &Colour| view! { <i class=colour.code() /> };
        look.get().tile.layers().iter().map(symbol).collect_view()
    };
    let dots = move || {
        (0..look.get().tile.dots())
            .map(|_| view! { <i /> })
            .collect_view()
    };
    view! {
        <span
            class=class
            style=("--row", number(|look| look.cell.row))
            style=("--col", number(|look| look.cell.col))
            style=("--layers", number(|look| look.tile.layers().len()))
            style=("--wave", number(|look| look.wave.unwrap_or(0)))
        >
            {move || (0..frame_count.get()).rev().map(frame).collect_view()}
            <span class="dots" class:low=move || look.get().tile.layers().len() != 1>{dots}</span>
            <span class="symbols">{symbols}</span>
        </span>
    }
}
