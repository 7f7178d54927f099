//! Paint's pages, and the state that they bind to.

mod assist;
mod attempt;
mod board;
mod commands;
pub mod designer;
mod endless;
mod generation;
mod help;
mod level_list;
mod navigation;
mod page;
mod report;
mod route;
mod selection;
mod settings;
mod settings_sheet;
pub mod stars;
mod state;
mod status;
mod theme;
mod toolbar;
mod waiting;
mod wording;

pub use designer::OwnLevel;
pub use page::PaintPage;
pub use state::Paint;
