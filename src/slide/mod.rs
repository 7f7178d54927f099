//! Slide, the fifteen puzzle.
//!
//! [`Slide`] holds the board signal. The `board`, its `tile`s, the `toolbar` and the `stats` read it,
//! and send it intents; `page` puts them together. The rest are its sheets and its other pages.

mod assist;
mod bests;
mod board;
mod challenge;
mod choices;
mod commands;
mod counters;
mod daily;
mod errors;
mod grids;
mod guest;
mod help;
mod import;
pub mod learn;
mod links;
mod look;
mod look_alikes;
mod menu;
mod method;
mod new_game;
mod open_sheets;
mod options;
mod page;
pub mod positions;
pub mod results;
mod send;
mod sessions_sheet;
mod settings;
mod settings_sheet;
mod sheets;
mod speed;
mod stakes;
mod state;
pub mod stats;
mod status;
mod thumbnail;
mod tile;
mod toolbar;
mod unfinished;
mod win_card;
mod wording;

pub use daily::SlideResult;
pub use guest::{embedded_slide, puzzle_page};
pub use page::SlidePage;
pub use settings::Settings;
pub use state::Slide;
