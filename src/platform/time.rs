//! The browser's two clocks.

use gloo_timers::callback::Timeout;
use js_sys::Promise;
use leptos::prelude::window;
use tilework_engine::{Day, slide::stats::Timestamp};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

/// Milliseconds on the clock that stamps input events. Setting the system clock does not move it.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

/// When the input that is being handled happened, however long it waited; outside a handler, now.
pub fn of_input() -> f64 {
    let event = window().event().dyn_into::<web_sys::Event>();
    event.map_or_else(|_| now(), |event| event.time_stamp())
}

/// The date where the player is.
pub fn today() -> Option<Day> {
    let date = js_sys::Date::new_0();
    Day::new(date.get_full_year(), date.get_month() + 1, date.get_date())
}

/// The system clock's reading, for dating a record.
pub fn timestamp() -> Timestamp {
    js_sys::Date::now() as Timestamp
}

/// A moment where the player is: `2026-12-25 14:05:09`.
pub fn local_text(moment: Timestamp) -> String {
    let date = js_sys::Date::new(&(moment as f64).into());
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    let (hour, minute, second) = (date.get_hours(), date.get_minutes(), date.get_seconds());
    format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
}

/// Lets the page draw and take input, in the middle of long work.
pub async fn next_turn() {
    let turn = Promise::new(&mut |resolve, _| {
        Timeout::new(0, move || drop(resolve.call0(&JsValue::NULL))).forget();
    });
    let _ = JsFuture::from(turn).await;
}
