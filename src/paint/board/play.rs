//! The board that is played on: a grid of cells over the picture, with the marks and the input.

use leptos::{ev::PointerEvent, html, prelude::*};
use tilework_engine::paint::{Cell, Move, Outcome};

use super::{picture::BoardPicture, swipe::Press};
use crate::{
    paint::{
        assist::Assistant,
        state::{Paint, Phase},
        wording,
    },
    text::t,
    ui::{Choice, ClickFilter, GridPoint, Keyed, arrow_class, focus_quietly},
};

#[component]
pub fn PlayBoard(grid: NodeRef<html::Div>) -> impl IntoView {
    let paint: Paint = expect_context();
    let class = move || match paint.phase.get() {
        Phase::Waiting | Phase::Playing => "paint-play",
        Phase::Won => "paint-play won",
        Phase::Lost => "paint-play lost",
    };
    // Keyed, so that another level gets new tiles, and the old ones don't fly to new places.
    let key = move || paint.puzzle.read().level.to_string();
    view! {
        <div class=class>
            <Keyed key>
                <BoardPicture board=paint.board.mirror() just_moved=paint.just_moved.mirror() />
            </Keyed>
            <Grid grid />
        </div>
    }
}

#[component]
fn Grid(grid: NodeRef<html::Div>) -> impl IntoView {
    let paint: Paint = expect_context();
    let size = Memo::new(move |_| paint.board.with(|board| (board.height(), board.width())));
    let options = Memo::new(move |_| paint.selection.options());
    let clicks = ClickFilter::new();
    let press = StoredValue::new(None::<Press>);

    // Where the pointer is, and the width of a cell in pixels.
    let locate = move |event: &PointerEvent| {
        let (bounds, (rows, cols)) = (grid.get()?.get_bounding_client_rect(), size.get());
        let point = GridPoint::of(event, &bounds, rows, cols);
        Some((point, bounds.width() / cols as f64))
    };
    let down = move |event: PointerEvent| {
        clicks.note_press(&event);
        let (start, _) = locate(&event).filter(|_| event.button() == 0)?;
        let (row, col) = start.cell()?;
        let (pointer, cell) = (event.pointer_id(), Cell::new(row, col));
        press.set_value(Some(Press {
            pointer,
            cell,
            start,
        }));
        grid.get()?.set_pointer_capture(pointer).ok()
    };
    let own_press = move |event: &PointerEvent| {
        press
            .get_value()
            .filter(|press| press.pointer == event.pointer_id())
    };
    let moved = move |event: PointerEvent| {
        let held = own_press(&event).filter(|held| paint.selection.has_dots(held.cell))?;
        let (point, cell_pixels) = locate(&event)?;
        let (cell, direction) = (held.cell, held.swipe_to(point, cell_pixels)?);
        press.set_value(None);
        // If there is no move that way, the tile stays selected and shows the ways that it has.
        paint.selection.select(cell);
        paint.selection.spend(Move { cell, direction });
        Some(())
    };
    let up = move |event: PointerEvent| {
        if let Some(held) = own_press(&event) {
            press.set_value(None);
            paint.selection.tap(held.cell);
        }
    };
    let label = move || t!("paint.board", goal = paint.board.read().goal().label());
    let rows = move || {
        let (rows, cols) = size.get();
        let row = |row| {
            let cell = |col| view! { <GridCell cell=Cell::new(row, col) options clicks /> };
            view! { <div role="row">{(0..cols).map(cell).collect_view()}</div> }
        };
        (0..rows).map(row).collect_view()
    };
    view! {
        <div
            class="paint-grid"
            role="grid"
            tabindex="0"
            aria-label=label
            aria-activedescendant=move || cell_id(paint.selection.cursor.get())
            node_ref=grid
            on:pointerdown=move |event| _ = down(event)
            on:pointermove=move |event| _ = moved(event)
            on:pointerup=up
            on:pointercancel=move |_| press.set_value(None)
            on:mousedown=move |event| focus_quietly(&event, grid)
        >
            {rows}
        </div>
    }
}

#[component]
fn GridCell(cell: Cell, options: Memo<Vec<Outcome>>, clicks: ClickFilter) -> impl IntoView {
    let paint: Paint = expect_context();
    let assistant: Assistant = expect_context();
    let is_selected = move || paint.selection.selected.get() == Some(cell);
    let class = move || {
        let mut classes = Vec::new();
        if let Some(option) = options.read().iter().find(|option| option.target == cell) {
            classes.extend(["target", arrow_class(option.played.direction)]);
            classes.extend((assistant.hinted_move() == Some(option.played)).then_some("advised"));
        }
        classes.extend((assistant.hinted_tile() == Some(cell)).then_some("advised"));
        classes.extend(paint.selection.has_dots(cell).then_some("mobile"));
        classes.extend((paint.selection.cursor.get() == cell).then_some("cursor"));
        classes.join(" ")
    };
    view! {
        <div
            id=cell_id(cell)
            class=class
            role="gridcell"
            aria-label=move || wording::cell(&paint.board.read(), cell)
            aria-selected=move || is_selected().to_string()
            on:click=move |event| {
                if clicks.stands_alone(&event) {
                    paint.selection.tap(cell);
                }
            }
        />
    }
}

pub fn cell_id(cell: Cell) -> String {
    format!("cell-{}-{}", cell.row, cell.col)
}
