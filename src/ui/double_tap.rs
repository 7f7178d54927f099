//! Keeps the second tap of a double tap from whatever the first one put under the finger.

use std::cell::{Cell, RefCell};

use leptos::{ev::PointerEvent, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use crate::platform::page;

/// What a tap can act on. A dialog stands for its backdrop.
const TARGETS: &str = "button:not(.puzzlepiece), a, label, select, summary, dialog, .cover";

/// How soon and how near a second tap comes, in milliseconds and pixels.
const FINGER: (f64, i32) = (750.0, 24);
const MOUSE: (f64, i32) = (500.0, 4);

struct Tap {
    target: Element,
    name: Option<String>,
    /// The tap before turned this button into another, as Pause into Resume. A mouse may press
    /// that one at once, unless the browser counts a double click.
    was_renamed: bool,
    point: (i32, i32),
    time: f64,
}

thread_local! {
    static FIRST: RefCell<Option<Tap>> = RefCell::default();
    static IS_SWALLOWING: Cell<bool> = Cell::default();
}

/// Watches every tap for the rest of the visit.
pub fn guard() {
    for name in [
        "pointerdown",
        "pointerup",
        "pointercancel",
        "mousedown",
        "click",
        "keydown",
        "input",
    ] {
        page::intercept(name, Box::new(move |event| on_event(name, event)));
    }
}

fn on_event(name: &str, event: Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    let first_is = |test: &dyn Fn(&Tap) -> bool| FIRST.with_borrow(|it| it.iter().any(test));
    let swallows = match name {
        "pointerdown" if first_is(&|first| first.is_repeated_amiss(pointer)) => true,
        "pointerdown" => {
            let previous = FIRST.take();
            FIRST.set(Tap::new(pointer, previous));
            false
        }
        "pointerup" => {
            FIRST.with_borrow_mut(|first| {
                let ended = first.iter_mut().filter(|_| !IS_SWALLOWING.get());
                ended.for_each(|first| first.time = event.time_stamp());
            });
            IS_SWALLOWING.get()
        }
        "mousedown" => IS_SWALLOWING.get(),
        // A click with no count comes from a key or a screen reader.
        "click" => match pointer.detail() {
            0 => false,
            1 => IS_SWALLOWING.get(),
            _ => IS_SWALLOWING.get() || first_is(&|first| first.was_renamed),
        },
        _ => {
            FIRST.set(None);
            false
        }
    };
    IS_SWALLOWING.set(swallows && name != "click");
    if swallows {
        event.prevent_default();
        event.stop_immediate_propagation();
    }
}

impl Tap {
    fn new(press: &PointerEvent, previous: Option<Self>) -> Option<Self> {
        let point = (press.client_x(), press.client_y());
        let target = target_at(point)?;
        Some(Self {
            was_renamed: previous.is_some_and(|it| it.target == target && it.is_renamed()),
            name: name_of(&target),
            target,
            point,
            time: press.time_stamp(),
        })
    }

    /// Whether the press is this tap again, and would not do the same harmless thing.
    fn is_repeated_amiss(&self, press: &PointerEvent) -> bool {
        let is_mouse = press.pointer_type() == "mouse";
        let (delay, reach) = if is_mouse { MOUSE } else { FINGER };
        let (x, y) = self.point;
        let distance = (press.client_x() - x)
            .abs()
            .max((press.client_y() - y).abs());
        press.time_stamp() - self.time < delay
            && distance <= reach
            && (target_at(self.point).as_ref() != Some(&self.target)
                || self.target.has_attribute("data-once")
                || !is_mouse && self.is_renamed())
    }

    fn is_renamed(&self) -> bool {
        name_of(&self.target) != self.name
    }
}

fn target_at((x, y): (i32, i32)) -> Option<Element> {
    let element = document().element_from_point(x as f32, y as f32)?;
    element.closest(TARGETS).ok()?
}

fn name_of(target: &Element) -> Option<String> {
    (target.tag_name() == "BUTTON").then(|| target.text_content())?
}
