//! Slide's results: where they are kept, their statistics and their replays.

mod results;
pub mod store;

pub use results::Results;
