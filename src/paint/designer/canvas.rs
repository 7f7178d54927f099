//! The board that is drawn on: a grid of cells over the picture, which takes taps and strokes.

use leptos::{ev::PointerEvent, html, prelude::*};
use tilework_engine::paint::Cell;

use super::state::Designer;
use crate::{
    paint::{
        board::{BoardPicture, cell_id},
        wording,
    },
    text::t,
    ui::{ClickFilter, GridPoint, focus_quietly},
};

/// A stroke is sampled this often in each cell's width, so that a quick one leaves no gaps.
const SAMPLES_IN_CELL: f64 = 2.0;

/// One pointer's way over the board. It touches each cell once.
struct Stroke {
    pointer: i32,
    latest: GridPoint,
    touched: Vec<Cell>,
}

impl Stroke {
    fn extend(&mut self, to: GridPoint, designer: Designer) {
        let from = std::mem::replace(&mut self.latest, to);
        let (down, across) = (to.row - from.row, to.col - from.col);
        let samples = (down.abs().max(across.abs()) * SAMPLES_IN_CELL) as usize + 1;
        for sample in 1..=samples {
            let share = sample as f64 / samples as f64;
            let (row, col) = (from.row + down * share, from.col + across * share);
            let under = GridPoint { row, col }.cell();
            let mut cells = designer.board.read().cells();
            let cell = cells.find(|cell| Some((cell.row, cell.col)) == under);
            if let Some(cell) = cell.filter(|cell| !self.touched.contains(cell)) {
                self.touched.push(cell);
                designer.touch(designer.brush.get().0, cell);
            }
        }
    }
}

#[component]
pub fn Canvas(grid: NodeRef<html::Div>) -> impl IntoView {
    let designer: Designer = expect_context();
    let board = designer.board;
    let size = Memo::new(move |_| board.with(|board| (board.height(), board.width())));
    let clicks = ClickFilter::new();
    let stroke = StoredValue::new(None::<Stroke>);

    let locate = move |event: &PointerEvent| {
        let (rows, cols) = size.get();
        Some(GridPoint::of(
            event,
            &grid.get()?.get_bounding_client_rect(),
            rows,
            cols,
        ))
    };
    let draw = move |event: &PointerEvent| {
        let mut stroke = stroke.write_value();
        let own = stroke
            .as_mut()
            .filter(|stroke| stroke.pointer == event.pointer_id())?;
        own.extend(locate(event)?, designer);
        Some(())
    };
    let begin = move |event: PointerEvent| {
        clicks.note_press(&event);
        let latest = locate(&event).filter(|_| event.button() == 0)?;
        let (pointer, touched) = (event.pointer_id(), Vec::new());
        stroke.set_value(Some(Stroke {
            pointer,
            latest,
            touched,
        }));
        designer.end_step();
        draw(&event);
        grid.get()?.set_pointer_capture(pointer).ok()
    };
    let end = move |_: PointerEvent| {
        stroke.set_value(None);
        designer.end_step();
    };
    let rows = move || {
        let (rows, cols) = size.get();
        let row = |row| {
            let cells = (0..cols).map(|col| grid_cell(designer, Cell::new(row, col), clicks));
            view! { <div role="row">{cells.collect_view()}</div> }
        };
        (0..rows).map(row).collect_view()
    };
    view! {
        <div class="design-board">
            <BoardPicture board=board.mirror() />
            <div
                class="paint-grid"
                role="grid"
                tabindex="0"
                aria-label=t!("designer.board")
                aria-activedescendant=move || cell_id(designer.cursor())
                node_ref=grid
                on:pointerdown=move |event| _ = begin(event)
                on:pointermove=move |event| _ = draw(&event)
                on:pointerup=end
                on:pointercancel=end
                on:mousedown=move |event| focus_quietly(&event, grid)
            >
                {rows}
            </div>
        </div>
    }
}

fn grid_cell(designer: Designer, cell: Cell, clicks: ClickFilter) -> impl IntoView {
    view! {
        <div
            id=cell_id(cell)
            class:cursor=move || designer.cursor() == cell
            role="gridcell"
            aria-label=move || wording::cell(&designer.board.read(), cell)
            on:click=move |event| {
                if clicks.stands_alone(&event) {
                    designer.touch(designer.brush.get().0, cell);
                    designer.end_step();
                }
            }
        />
    }
}
