//! A board drawn as tiles. It takes no input, so a replay can use it too.

use leptos::prelude::*;
use tilework_engine::slide::{Board, Cell, GAP, Size, Tile, fringe, fringe_count};

use crate::slide::{
    Slide,
    settings::{Colours, Face},
    wording,
};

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

/// Sizes the board, and gives all within it the player's choice of looks.
#[component]
pub fn BoardFrame(#[prop(into)] size: Signal<Size>, children: Children) -> impl IntoView {
    let Slide {
        settings, picture, ..
    } = expect_context();
    let size = Memo::new(move |_| size.get());
    let picture = move || {
        let picture = picture.get().filter(|_| settings.face() != Face::Numbers);
        picture.map(|picture| picture.background(size.get()))
    };
    let class = move || {
        let looks = [
            ("board-frame", true),
            ("with-picture", picture().is_some()),
            (
                "without-numbers",
                settings.face() == Face::Picture && picture().is_some(),
            ),
            ("corner-numbers", settings.corner_numbers.get()),
            ("bevelled", settings.bevelled.get()),
            ("row-colours", settings.colours.get() == Colours::Rows),
            ("fringe-colours", settings.colours.get() == Colours::Fringe),
        ];
        let chosen = looks
            .into_iter()
            .filter_map(|(class, is_on)| is_on.then_some(class));
        chosen.collect::<Vec<_>>().join(" ")
    };
    view! {
        <div
            class=class
            style=("--cols", move || size.get().cols().to_string())
            style=("--rows", move || size.get().rows().to_string())
            style=("--picture", move || picture().unwrap_or("none".to_owned()))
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
    move || {
        let size = size.get();
        let drawn = move || Drawing::of_all(&board.read(), &accents.read());
        // One comparison of plain values wakes the few tiles that changed. A memo for each tile
        // would wake them all at every move.
        let tiles: Vec<RwSignal<Drawing>> = untrack(drawn).into_iter().map(RwSignal::new).collect();
        let views = tiles
            .iter()
            .zip(1..)
            .map(|(&drawing, tile)| tile_view(size, tile, drawing))
            .collect_view();
        Effect::new(move || {
            for (tile, drawing) in tiles.iter().zip(drawn()) {
                if tile.try_with_untracked(|old| *old != drawing) == Some(true) {
                    tile.set(drawing);
                }
            }
        });
        views
    }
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
fn tile_view(size: Size, tile: Tile, drawing: RwSignal<Drawing>) -> impl IntoView {
    let home = size.cell(usize::from(tile) - 1);
    let class = move || {
        [&["puzzlepiece"], &drawing.read().classes[..]]
            .concat()
            .join(" ")
    };
    let row = move || {
        drawing
            .with(|it| it.cell.row as f64 + it.shift.0)
            .to_string()
    };
    let col = move || {
        drawing
            .with(|it| it.cell.col as f64 + it.shift.1)
            .to_string()
    };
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
            {tile.to_string()}
        </button>
    }
}
