//! Turns pointer events on the board into moves. Hover and drag live here, outside the game's log.

use js_sys::{Array, Reflect};
use leptos::{ev::PointerEvent, html, prelude::*};
use tilework_engine::{
    play::{Intent, Outcome},
    slide::Cell,
};
use wasm_bindgen::JsCast;

use super::{drag::Drag, hover::Hover, sweep::cells_entered};
use crate::{
    slide::{assist::LazyAssistant, settings::Pointing, state::Slide, tile::Accent},
    ui::GridPoint,
};

#[derive(Clone, Copy)]
pub struct Pointer {
    slide: Slide,
    assistant: LazyAssistant,
    board: NodeRef<html::Div>,
    /// Where a mouse, a pen or a sweeping finger was last seen.
    place: RwSignal<Option<GridPoint>>,
    drag: RwSignal<Option<Drag>>,
    hover: StoredValue<Hover>,
}

impl Pointer {
    pub fn new(slide: Slide, assistant: LazyAssistant, board: NodeRef<html::Div>) -> Self {
        let pointer = Self {
            slide,
            assistant,
            board,
            place: RwSignal::new(None),
            drag: RwSignal::new(None),
            hover: StoredValue::new(Hover::Away),
        };
        // A key or a shuffle can pull the tiles from under a drag.
        slide.games.on_outcome(move |outcome| {
            if !matches!(outcome, Outcome::Write(_)) && pointer.drag.read().is_some() {
                pointer.drag.set(None);
            }
        });
        pointer
    }

    /// The movable tile under the pointer, and the tiles being dragged.
    pub fn accents(self) -> Signal<Vec<Accent>> {
        let hovered = Memo::new(move |_| {
            let cell = self.place.get().and_then(cell_at)?;
            self.slide.slide_from(cell)?;
            self.slide.board.read().tile_at(cell)
        });
        Signal::derive(move || match &*self.drag.read() {
            Some(drag) => {
                let held = |tile| Accent {
                    tile,
                    class: "dragged",
                    shift: drag.shift(),
                };
                drag.board
                    .tiles_moved_by(drag.slide)
                    .into_iter()
                    .map(held)
                    .collect()
            }
            None => Vec::from_iter(
                hovered
                    .get()
                    .map(|tile| Accent::new(tile, "puzzlepiecehover")),
            ),
        })
    }

    pub fn down(self, event: &PointerEvent) {
        let Some(point) = self.point_of(event).filter(|_| event.button() == 0) else {
            return;
        };
        // Quick taps with two fingers overlap; a second finger must not disturb a real drag.
        match self.drag.get() {
            Some(held) if held.is_tap() => self.let_go(),
            Some(_) => return,
            None => {}
        }
        let is_mouse = event.pointer_type() == "mouse";
        if self.is_hover_play() || is_mouse && self.slide.settings.pointing.get() != Pointing::Drag
        {
            self.place.set(Some(point));
            self.hover.set_value(Hover::Holding);
            return cell_at(point)
                .into_iter()
                .for_each(|cell| self.slide.press(cell));
        }
        if let Some((slide, node)) = cell_at(point)
            .and_then(|cell| self.slide.slide_from(cell))
            .zip(self.board.get())
        {
            let _ = node.set_pointer_capture(event.pointer_id());
            let board = self.slide.board.get();
            let cell_pixels = self.cell_pixels().unwrap_or_default();
            self.drag.set(Some(Drag::new(
                event.pointer_id(),
                board,
                slide,
                point,
                cell_pixels,
                event.time_stamp(),
            )));
        } else if let Some(cell) = cell_at(point) {
            self.slide.press(cell);
        }
    }

    pub fn moved(self, event: &PointerEvent) {
        let hover = self.hover.get_value().moved(event.time_stamp());
        self.hover.set_value(hover);
        if self.is_hover_play() && hover == Hover::Holding {
            return self.sweep(event);
        }
        self.follow(event);
        if event.pointer_type() != "touch" {
            self.place.set(self.point_of(event));
        }
    }

    pub fn up(self, event: &PointerEvent) {
        if self.follow(event) {
            self.let_go();
        }
    }

    pub fn left(self, event: &PointerEvent) {
        // The last cells of a sweep may lie between the last report on the board and this one.
        let hover = self.hover.get_value();
        let is_sweeping = self.is_hover_play() && hover == Hover::Holding;
        if is_sweeping && self.place.read().is_some() && event.pointer_type() != "touch" {
            self.sweep(event);
        }
        self.hover.set_value(hover.left(event.time_stamp()));
        self.place.set(None);
    }

    /// The one end of a gesture that was interrupted: nothing moves.
    pub fn cancelled(self, event: &PointerEvent) {
        if self.is_held_by(event) {
            self.drag.set(None);
        }
    }

    /// Takes the drag along, and returns whether this pointer holds one.
    fn follow(self, event: &PointerEvent) -> bool {
        let point = self
            .is_held_by(event)
            .then(|| self.point_of(event))
            .flatten();
        if let Some(point) = point
            && let Some(drag) = &mut *self.drag.write()
        {
            drag.follow(point, event.time_stamp());
        }
        point.is_some()
    }

    fn let_go(self) {
        let drag = self.drag.write().take();
        if let Some(drag) = drag.filter(Drag::commits) {
            self.slide.games.send(Intent::Move(drag.slide));
        }
    }

    fn sweep(self, event: &PointerEvent) {
        for point in reports(event)
            .iter()
            .filter_map(|report| self.point_of(report))
        {
            let cells = match self.place.get() {
                Some(before) => cells_entered(before, point),
                // A pointer that was already in this cell, under a cover, has entered nothing.
                None => Vec::from_iter(
                    cell_at(point).filter(|&cell| Some(cell) != self.cell_before(event)),
                ),
            };
            for cell in cells {
                if let Some(slide) = self.slide.slide_from(cell) {
                    self.slide.games.send(Intent::Move(slide));
                }
            }
            self.place.set(Some(point));
        }
    }

    fn cell_before(self, event: &PointerEvent) -> Option<Cell> {
        let (point, pixels) = (self.point_of(event)?, self.cell_pixels()?);
        let (down, right) = (f64::from(event.movement_y()), f64::from(event.movement_x()));
        let before = GridPoint {
            row: point.row - down / pixels,
            col: point.col - right / pixels,
        };
        cell_at(before).filter(|_| (down, right) != (0.0, 0.0))
    }

    fn cell_pixels(self) -> Option<f64> {
        Some(
            f64::from(self.board.get()?.client_width())
                / self.slide.board.read().size().cols() as f64,
        )
    }

    fn is_held_by(self, event: &PointerEvent) -> bool {
        self.drag
            .read()
            .as_ref()
            .is_some_and(|drag| drag.pointer == event.pointer_id())
    }

    fn is_hover_play(self) -> bool {
        self.slide.settings.pointing.get() == Pointing::Hover
            && !self.slide.hover_suspended.get()
            && !self.assistant.is_playing()
    }

    fn point_of(self, event: &PointerEvent) -> Option<GridPoint> {
        let size = self.slide.board.read().size();
        let bounds = self.board.get()?.get_bounding_client_rect();
        Some(GridPoint::of(event, &bounds, size.rows(), size.cols()))
    }
}

fn cell_at(point: GridPoint) -> Option<Cell> {
    point.cell().map(|(row, col)| Cell { row, col })
}

/// Every place that the browser merged into one event, where it tells.
fn reports(event: &PointerEvent) -> Vec<PointerEvent> {
    let tells = Reflect::has(event, &"getCoalescedEvents".into()).unwrap_or(false);
    let merged = if tells {
        event.get_coalesced_events()
    } else {
        Array::new()
    };
    match merged.length() {
        0 => vec![event.clone()],
        _ => merged.iter().map(JsCast::unchecked_into).collect(),
    }
}
