//! The browser's two clocks.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use js_sys::Promise;
use leptos::prelude::window;
use tilework_engine::{Day, play::LocalTime, slide::stats::Timestamp};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::page;

pub const DAY_MS: Timestamp = 24 * 60 * 60 * 1000;

/// How far from now, in milliseconds, an input's stamp may be and still be believed.
const MAX_STAMP_ERROR: f64 = 5000.0;

/// Milliseconds on the clock that stamps input events. Setting the system clock does not move it.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

/// When the input that is being handled happened, however long it waited; outside a handler, now.
pub fn of_input() -> f64 {
    let (event, now) = (window().event().dyn_into::<web_sys::Event>(), now());
    // WebKit has stamped keys with 0, which would make any game take no time.
    let is_sound = |stamp: &f64| *stamp > 0.0 && (now - stamp).abs() < MAX_STAMP_ERROR;
    let stamp = event.ok().map(|event| event.time_stamp());
    stamp.filter(is_sound).unwrap_or(now)
}

/// The date and the hour where the player is.
pub fn local() -> LocalTime {
    let date = js_sys::Date::new_0();
    let day = Day::new(date.get_full_year(), date.get_month() + 1, date.get_date());
    let hour = date.get_hours();
    day.map_or_else(LocalTime::default, |day| LocalTime { day, hour })
}

/// The date where it is latest on Earth, 14 hours ahead of UTC.
pub fn latest_day() -> Day {
    let date = js_sys::Date::new(&((timestamp() + DAY_MS * 14 / 24) as f64).into());
    let (year, month) = (date.get_utc_full_year(), date.get_utc_month() + 1);
    Day::new(year, month, date.get_utc_date()).unwrap_or(local().day)
}

/// The system clock's reading, for dating a record.
pub fn timestamp() -> Timestamp {
    js_sys::Date::now() as Timestamp
}

/// A moment where the player is, as files have it in any language: `2026-12-25 14:05:09`.
pub fn file_text(moment: Timestamp) -> String {
    let date = js_sys::Date::new(&(moment as f64).into());
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    let (hour, minute, second) = (date.get_hours(), date.get_minutes(), date.get_seconds());
    format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
}

/// The moment of a date and time where the player is, spelled `2026-12-25T14:05:09`.
pub fn local_moment(text: &str) -> Option<Timestamp> {
    let moment = js_sys::Date::parse(text);
    (moment >= 0.0).then_some(moment as Timestamp)
}

/// When long work last gave the page a turn.
pub struct Turns(Cell<f64>);

impl Turns {
    /// How long work may go on before the page gets one.
    const LENGTH_MS: f64 = 40.0;

    pub fn new() -> Self {
        Self(Cell::new(now()))
    }

    /// A hidden page has nothing to draw, and its timers are slowed to one a second.
    pub fn is_due(&self) -> bool {
        now() - self.0.get() > Self::LENGTH_MS && !page::is_hidden()
    }

    /// Gives one if it is due. A transaction would not outlast that.
    pub async fn give(&self) {
        if self.is_due() {
            next_turn().await;
            self.0.set(now());
        }
    }
}

/// Lets the page draw and take input, in the middle of long work.
pub async fn next_turn() {
    let turn = Promise::new(&mut |resolve, _| {
        Timeout::new(0, move || drop(resolve.call0(&JsValue::NULL))).forget();
    });
    let _ = JsFuture::from(turn).await;
}
