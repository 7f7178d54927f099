//! Paint, the colour-spreading puzzle. All of it is fetched on first use.

mod assist;
mod board;
mod choices;
mod commands;
mod counters;
mod daily;
pub mod designer;
mod embed;
mod ending;
mod endless;
mod errors;
mod generation;
mod help;
mod level_map;
mod navigation;
mod page;
mod pieces;
mod selection;
mod settings;
mod settings_sheet;
mod stars;
mod state;
mod stats;
mod status;
mod theme;
mod toolbar;
mod unfinished;
mod waiting;
mod wording;

pub use daily::PaintResult;
pub use embed::embedded_paint;
pub use page::paint_page;
pub use settings::Settings;
pub use stars::Earned;
pub use stats::PaintStats;
