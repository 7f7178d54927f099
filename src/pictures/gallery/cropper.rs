//! Panning and zooming a picture under the outline of the board.

use leptos::{ev, html, prelude::*};
use web_sys::{Element, MouseEvent};

use crate::{
    pictures::{
        crop::{Crop, MAX_ZOOM},
        editing::Amendment,
        library::Pictures,
        picture::percentage,
        target::PictureTarget,
        user_picture::UserPicture,
    },
    text::t,
    ui::{Button, Look},
};

/// In fractions of the board, across and down.
type Point = [f64; 2];

const MIDDLE: Point = [0.5; 2];
const KEY_PAN: f64 = 0.05;
const KEY_ZOOM: f64 = 1.1;
/// How many pixels of scrolling double the zoom, and how many a line of it counts for.
const WHEEL_DOUBLING: f64 = 400.0;
const WHEEL_LINE: f64 = 30.0;

/// The crop that is being chosen, and the gestures that change it.
#[derive(Clone, Copy)]
struct Draft {
    crop: RwSignal<Crop>,
    excess: f64,
    frame: NodeRef<html::Div>,
    /// The pointers that are down, two at most.
    held: StoredValue<Vec<(i32, Point)>>,
}

impl Draft {
    fn shift(self, from: Point, to: Point, factor: f64) {
        self.crop
            .set(self.crop.get().moved(self.excess, from, to, factor));
    }

    fn point(self, event: &MouseEvent) -> Point {
        self.frame.get().map_or(MIDDLE, |frame| {
            let frame = frame.get_bounding_client_rect();
            [
                (f64::from(event.client_x()) - frame.left()) / frame.width().max(1.0),
                (f64::from(event.client_y()) - frame.top()) / frame.height().max(1.0),
            ]
        })
    }

    fn press(self, event: &ev::PointerEvent) {
        let mut held = self.held.write_value();
        if event.button() == 0 && held.len() < 2 {
            let _ = event_target::<Element>(event).set_pointer_capture(event.pointer_id());
            held.push((event.pointer_id(), self.point(event)));
        }
    }

    fn drag(self, event: &ev::PointerEvent, shape: f64) {
        let (id, to) = (event.pointer_id(), self.point(event));
        let mut held = self.held.write_value();
        let Some((_, point)) = held.iter_mut().find(|(other, _)| *other == id) else {
            return;
        };
        let from = std::mem::replace(point, to);
        match held.iter().find(|(other, _)| *other != id) {
            None => self.shift(from, to, 1.0),
            Some(&(_, [x, y])) => {
                let between = |[across, down]: Point| [(across + x) / 2.0, (down + y) / 2.0];
                let spread = |[across, down]: Point| {
                    (((across - x) * shape).powi(2) + (down - y).powi(2))
                        .sqrt()
                        .max(0.01)
                };
                self.shift(between(from), between(to), spread(to) / spread(from));
            }
        }
    }

    fn release(self, event: &ev::PointerEvent) {
        self.held
            .write_value()
            .retain(|(id, _)| *id != event.pointer_id());
    }

    fn scroll(self, event: &ev::WheelEvent) {
        event.prevent_default();
        let unit = if event.delta_mode() == 0 {
            1.0
        } else {
            WHEEL_LINE
        };
        let point = self.point(event);
        self.shift(
            point,
            point,
            js_sys::Math::pow(2.0, -event.delta_y() * unit / WHEEL_DOUBLING),
        );
    }

    fn key(self, event: &ev::KeyboardEvent) {
        let (across, down, factor) = match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            "ArrowLeft" => (-KEY_PAN, 0.0, 1.0),
            "ArrowRight" => (KEY_PAN, 0.0, 1.0),
            "ArrowUp" => (0.0, -KEY_PAN, 1.0),
            "ArrowDown" => (0.0, KEY_PAN, 1.0),
            "+" | "=" => (0.0, 0.0, KEY_ZOOM),
            "-" => (0.0, 0.0, 1.0 / KEY_ZOOM),
            _ => return,
        };
        event.prevent_default();
        self.shift(MIDDLE, [MIDDLE[0] + across, MIDDLE[1] + down], factor);
    }

    fn zoom_to(self, percent: &str) {
        if let Ok(percent) = percent.parse::<u32>() {
            self.shift(
                MIDDLE,
                MIDDLE,
                f64::from(percent) / 100.0 / self.crop.get().zoom(),
            );
        }
    }

    /// The edges of the whole picture, as a CSS `inset` from the board's.
    fn inset(self) -> String {
        let [(left, right), (top, bottom)] = self.crop.get().window(self.excess).map(|span| {
            let beyond = 1.0 - span.start - span.length;
            (-span.start / span.length, -beyond / span.length)
        });
        [top, right, bottom, left].map(percentage).join(" ")
    }
}

#[component]
pub(super) fn Cropper(own: UserPicture, open: RwSignal<bool>) -> impl IntoView {
    let pictures: Pictures = expect_context();
    let size = expect_context::<PictureTarget>().size.get_untracked();
    let shape = size.cols() as f64 / size.rows() as f64;
    let draft = Draft {
        crop: RwSignal::new(own.record.crop),
        excess: own.record.excess(size),
        frame: NodeRef::new(),
        held: StoredValue::default(),
    };
    let image = format!("url(\"{}\")", own.images.url());
    let save = move || {
        pictures.amend(own.clone(), Amendment::Crop(draft.crop.get()));
        open.set(false);
    };
    let percent = move || ((draft.crop.get().zoom() * 100.0).round() as u32).to_string();
    let frame = view! {
        <div
            class="crop-frame"
            node_ref=draft.frame
            style=("--cols", size.cols().to_string())
            style=("--rows", size.rows().to_string())
            style=("--picture", image)
            style=("--inset", move || draft.inset())
        ></div>
    };
    view! {
        <div class="cropper">
            <div
                class="crop-stage"
                role="application"
                tabindex="0"
                autofocus
                aria-label=t!("crop.stage")
                aria-describedby="crop-help"
                on:pointerdown=move |event| draft.press(&event)
                on:pointermove=move |event| draft.drag(&event, shape)
                on:lostpointercapture=move |event| draft.release(&event)
                on:wheel=move |event| draft.scroll(&event)
                on:keydown=move |event| draft.key(&event)
            >
                {frame}
            </div>
            <div class="menu">
                <p id="crop-help" class="hint-text">
                    {t!("crop.advice")}
                </p>
                <label class="crop-zoom">
                    {t!("crop.zoom")}
                    <input
                        type="range"
                        min="100"
                        max=(MAX_ZOOM * 100).to_string()
                        prop:value=percent
                        on:input=move |event| draft.zoom_to(&event_target_value(&event))
                    />
                </label>
                <div class="button-row">
                    <Button label=t!("action.save") look=Look::Primary on_press=save />
                    <Button label=t!("crop.reset") on_press=move || draft.crop.set(Crop::WIDEST) />
                </div>
            </div>
        </div>
    }
}
