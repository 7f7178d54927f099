//! The browser's two clocks.

use leptos::prelude::window;
use tilework_engine::Day;
use wasm_bindgen::JsCast;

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
