//! What both puzzles need to stand in a frame on another site's page.

mod frame;
mod options;
mod sheet;

pub use frame::{EmbedFrame, Refusal};
pub use options::{EmbedOptions, switch_in};
pub use sheet::EmbedSheet;
