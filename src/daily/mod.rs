//! The daily puzzles of both games: which days are solved, the streak, and a result to share.

mod solved;
mod status;

pub use solved::{Daily, DailyResult, SolvedDay};
pub use status::DailyStatus;
