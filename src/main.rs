//! Tilework in the browser. `docs/architecture.md` is the map.

mod app;
mod daily;
mod data;
mod game;
#[cfg(test)]
mod layers;
mod paint;
mod pictures;
mod platform;
mod route;
mod slide;
mod text;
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
