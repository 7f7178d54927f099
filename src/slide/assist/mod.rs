//! What the solver does for the player: hints, solutions, lessons, and par after a win.

mod assistant;
mod guide;
mod lazy_assistant;
mod pace;
mod panel;
mod par;
mod par_line;
mod paste;
mod plan;
mod search;
mod state;
mod wording;

pub use lazy_assistant::{AssistCommand, LazyAssistant};
pub use panel::Helped;
pub use par_line::Par;
pub use paste::PasteForm;
pub use state::AssistKind;
