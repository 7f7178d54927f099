//! Kept games, and what can be learnt from them: averages, charts, replays and a table to export.

mod average;
mod csv;
mod group;
mod histogram;
mod id;
mod measure;
mod page;
mod progress;
mod replay;
mod result;
mod review;
mod summary;

pub use average::{AVERAGE_LENGTHS, Average};
pub use csv::csv;
pub use group::{Group, Source};
pub use histogram::{Bin, histogram};
pub use id::ResultId;
pub use measure::{Figure, Measure};
pub use page::Page;
pub use progress::{Progress, Stretch};
pub use replay::Replay;
pub use result::{GameResult, ResultError};
pub use review::{Detour, Leg, Split, Wait};
pub use summary::{Standing, Summary};

/// A moment, in milliseconds since the start of 1970 (UTC).
pub type Timestamp = u64;
