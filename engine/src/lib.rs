//! The rules of Tilework's puzzles, with no browser in them.
//!
//! The engine is handed its random numbers and its time, so any game can be replayed in a test.

#![warn(missing_docs)]

mod cell;
mod day;
mod direction;
pub mod history;
pub mod paint;
pub mod play;
mod random;
pub mod slide;
mod text;

pub use cell::Cell;
pub use day::{Day, DayError};
pub use direction::Direction;
pub use random::Random;
