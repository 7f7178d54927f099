//! The level designer, and the player's own levels.

mod canvas;
mod collection;
mod commands;
mod details;
mod incoming;
mod library;
mod page;
mod palette;
mod saving;
mod state;
mod text_sheet;
mod tool;
mod user_level;
mod verdict;
mod work;

pub use collection::DesignCollection;
pub use incoming::claims_text;
pub use page::designer_page;
pub use state::Designer;
pub use user_level::UserLevel;
