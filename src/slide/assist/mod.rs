//! What the solver does for the player: hints, solutions, lessons, and par after a win.

mod effort;
mod helper;
mod panel;
mod par;
mod paste;
mod plan;
mod playback;
mod search;
mod shown;
mod wording;

pub use helper::{Aid, Helper};
pub use panel::{HelpPanel, HelpedMark};
pub use par::Par;
pub use paste::PasteDialog;
