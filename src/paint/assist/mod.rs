//! What the solver does for the player: hints, solutions, and the par of a level from outside.

mod helper;
mod panel;
mod par;
mod plan;

pub use helper::{Aid, Helper};
pub use panel::HelpPanel;
pub use par::prove_par;
