//! Tilework in the browser. `docs/architecture.md` is the map.

mod app;
mod backup;
mod daily;
mod kept_game;
mod paint;
mod parts;
mod pictures;
mod platform;
mod shelf;
mod slide;
mod stats;
mod ui;

use leptos::{mount::mount_to, prelude::*};
use wasm_bindgen::JsCast;

fn main() {
    platform::page::report_panics();
    if let Some(root) = document().get_element_by_id("app") {
        mount_to(root.unchecked_into(), app::App).forget();
        platform::page::report_ready();
    }
}
