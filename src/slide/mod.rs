//! Slide's page, and the state that it binds to.

mod assist;
mod attempt;
pub mod bests;
mod bests_list;
mod board;
mod commands;
mod counters;
mod easel;
mod help;
pub mod links;
mod menu;
mod options;
mod page;
pub mod positions;
mod settings;
mod settings_sheet;
mod state;
mod status;
mod toolbar;
pub mod wording;

pub use board::{BoardFrame, Tiles};
pub use page::SlidePage;
pub use positions::saves::Save;
pub use state::Slide;
