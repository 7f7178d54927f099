//! Kept games, and what can be learnt from them: averages, charts, replays and a table to export.

mod average;
mod csv;
mod group;
mod histogram;
mod id;
pub mod import;
mod measure;
mod page;
mod progress;
mod replay;
mod result;
mod review;
mod slidysim_text;
mod summary;
mod tally;

pub use average::{AVERAGE_LENGTHS, Average};
pub use csv::{csv, csv_with_notes};
pub use group::{Group, Source};
pub use histogram::{Bin, histogram};
pub use id::ResultId;
pub use measure::{Figure, Measure};
pub use page::Page;
pub use progress::{Progress, Stretch};
pub use replay::Replay;
pub use result::{GameResult, ResultError};
pub use review::{Detour, Leg, Split, Wait};
pub use slidysim_text::slidysim_text;
pub use summary::{Standing, Summary};
pub use tally::Tally;

/// A moment, in milliseconds since the start of 1970 (UTC).
pub type Timestamp = u64;

/// The number of a named run of results. Those that name none are in the first, which is 0.
pub type SessionId = u32;
