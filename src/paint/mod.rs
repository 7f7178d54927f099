//! Paint's pages, and the state that they bind to.

mod attempt;
mod board;
mod commands;
mod help;
mod level_list;
mod navigation;
mod page;
mod report;
mod route;
mod selection;
mod settings;
mod settings_sheet;
mod stars;
mod state;
mod status;
mod theme;
mod toolbar;
mod wording;

pub use page::PaintPage;
pub use state::Paint;
