//! Positions and games that are kept, or that come from elsewhere: Record and Recall, named saves,
//! files, patterns and text.

mod incoming;
mod loading;
mod position_field;
mod readings;
mod save_list;
mod saves;
mod sheet;

pub use incoming::{claims_file, claims_text, holds_results, max_length};
pub use readings::Readings;
pub use saves::Save;
pub use sheet::Positions;
