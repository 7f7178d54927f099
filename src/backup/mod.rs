//! All of a player's data: out to one file, in from one, or erased.

mod contents;
mod export;
mod file;
mod import;
mod sheet;
mod state;

pub use contents::{Collection, Contents, RecordCollection, Task};
pub use file::claims;
pub use sheet::DataSection;
pub use state::Backup;
