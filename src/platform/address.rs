//! The address bar and the browser's history. Routes live after the `#`, so any static host serves
//! them from any folder.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// The part of the address from `#` on.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The part of the address between `?` and `#`.
pub fn query() -> String {
    window().location().search().unwrap_or_default()
}

/// Where the app is deployed.
pub fn of_app() -> String {
    let page = window().location().href().unwrap_or_default();
    page.split(['#', '?']).next().unwrap_or("").to_owned()
}

/// Adds an entry to the history. Unlike a link, it fires no event.
pub fn push(fragment: &str) {
    if let Ok(history) = window().history() {
        let _ = history.push_state_with_url(&JsValue::NULL, "", Some(fragment));
    }
}

/// Changes the current entry, and drops its note.
pub fn replace(fragment: &str) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(fragment));
    }
}

pub fn back() {
    if let Ok(history) = window().history() {
        let _ = history.back();
    }
}

/// Leaves a note on the current entry, to be found after a reload or on coming back to it.
pub fn set_entry_note(note: &str) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state(&note.into(), "");
    }
}

pub fn entry_note() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}
