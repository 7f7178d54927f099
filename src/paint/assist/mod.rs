//! What the solver does for the player: hints, solutions, and the par of a level from outside.

mod assistant;
mod panel;
mod par;
mod plan;

pub use assistant::{AssistKind, Assistant};
pub use panel::HelpPanel;
pub use par::prove_par;
