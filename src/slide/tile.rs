//! The tiles of a board. They take no input, so a replay can use them too.

use leptos::prelude::*;
use tilework_engine::slide::{Board, Cell, GAP, Size, Tile, fringe, fringe_count};

use super::{look::BoardLook, wording};
use crate::ui::Keyed;

/// What sets a tile apart for the moment.
#[derive(Clone, Copy, PartialEq)]
pub struct Accent {
    pub tile: Tile,
    pub class: &'static str,
    /// How many rows and columns it is drawn away from its cell.
    pub shift: (f64, f64),
}

impl Accent {
    pub fn new(tile: Tile, class: &'static str) -> Self {
        Self {
            tile,
            class,
            shift: (0.0, 0.0),
        }
    }
}

/// Sizes the board, and gives all within it a look.
#[component]
pub fn BoardFrame(board: Memo<Board>, look: Memo<BoardLook>, children: Children) -> impl IntoView {
    let size = Memo::new(move |_| board.read().size());
    view! {
        <div
            class=move || look.read().classes()
            style=("--cols", move || size.get().cols().to_string())
            style=("--rows", move || size.get().rows().to_string())
            style=("--picture", move || look.read().background(size.get()))
        >
            {children()}
        </div>
    }
}

#[component]
pub fn Tiles(
    #[prop(into)] board: Signal<Board>,
    #[prop(optional, into)] accents: Signal<Vec<Accent>>,
) -> impl IntoView {
    let size = Memo::new(move |_| board.read().size());
    let tiles_of = move |size: Size| {
        let drawn = move || Drawing::of_all(&board.read(), &accents.read());
        // One comparison of plain values wakes the few tiles that changed. A memo for each tile
        // would wake them all at every move.
        let tiles: Vec<RwSignal<Drawing>> = untrack(drawn).into_iter().map(RwSignal::new).collect();
        let views = tiles
            .iter()
            .zip(1..=Tile::MAX)
            .map(|(&drawing, tile)| view! { <TileButton size tile drawing /> })
            .collect_view();
        Effect::new(move || {
            for (tile, drawing) in tiles.iter().zip(drawn()) {
                if tile.try_with_untracked(|old| *old != drawing) == Some(true) {
                    tile.set(drawing);
                }
            }
        });
        views
    };
    // Keyed, or the old size's nodes would be reused, and slide in from outside the new board.
    view! { <Keyed key=move || size.get().to_string()>{tiles_of(size.get())}</Keyed> }
}

/// All that can change about one tile's node.
#[derive(Clone, PartialEq)]
struct Drawing {
    cell: Cell,
    shift: (f64, f64),
    classes: Vec<&'static str>,
}

impl Drawing {
    /// Tile 1 first.
    fn of_all(board: &Board, accents: &[Accent]) -> Vec<Self> {
        let plain = |cell| Self {
            cell,
            shift: (0.0, 0.0),
            classes: Vec::new(),
        };
        let mut all = vec![plain(board.gap()); board.size().area()];
        for (index, &tile) in board.tiles().iter().enumerate() {
            all[usize::from(tile)].cell = board.size().cell(index);
        }
        for accent in accents {
            if let Some(drawing) = all.get_mut(usize::from(accent.tile)) {
                drawing.classes.push(accent.class);
                drawing.shift = (
                    drawing.shift.0 + accent.shift.0,
                    drawing.shift.1 + accent.shift.1,
                );
            }
        }
        all.remove(GAP.into());
        all
    }
}

/// Made once and never reordered, since a node that is moved loses its transition and its focus.
#[component]
fn TileButton(size: Size, tile: Tile, drawing: RwSignal<Drawing>) -> impl IntoView {
    let home = size.cell(usize::from(tile) - 1);
    let class = move || {
        [&["puzzlepiece"], &drawing.read().classes[..]]
            .concat()
            .join(" ")
    };
    let row = move || drawing.with(|it| css_number(it.cell.row as f64 + it.shift.0));
    let col = move || drawing.with(|it| css_number(it.cell.col as f64 + it.shift.1));
    view! {
        <button
            type="button"
            tabindex="-1"
            class=class
            value=tile.to_string()
            aria-description=move || wording::place(drawing.read().cell)
            style=("--row", row)
            style=("--col", col)
            style=("--home-row", home.row.to_string())
            style=("--home-col", home.col.to_string())
            style=("--fringe-hue", (360 * fringe(size, home) / fringe_count(size)).to_string())
        >
            <span>{tile.to_string()}</span>
        </button>
    }
}

/// In whole thousandths, since printing a float is 7 KB of the download.
fn css_number(number: f64) -> String {
    match (number * 1000.0).round() as i32 {
        thousandths if thousandths % 1000 == 0 => (thousandths / 1000).to_string(),
        thousandths => format!("{thousandths}e-3"),
    }
}
