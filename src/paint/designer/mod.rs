//! The level designer, and the player's own levels.

mod canvas;
mod commands;
mod details;
mod incoming;
mod library;
mod page;
mod palette;
mod state;
mod text_sheet;
mod tool;
mod verdict;

pub use incoming::{claims_file, claims_text, open_file, open_text};
pub use library::OwnLevel;
pub use page::DesignerPage;
pub use state::Designer;
