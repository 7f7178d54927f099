//! Slide: the fifteen puzzle at any size.
//!
//! ```
//! use tilework_engine::slide::{Board, Moves};
//!
//! let mut board: Board = "4 1 2/5 0 3/7 8 6".parse()?;
//! let solution: Moves = "RDL2U2".parse()?;
//! assert!(solution.iter().all(|slide| board.slide(slide)));
//! assert!(board.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod moves;
mod position_text;
mod shuffle;
mod size;
pub mod solver;
mod teach;

pub use board::{Board, BoardError, GAP, Tile};
pub use moves::{Move, Moves, MovesError};
pub use position_text::PositionError;
pub use shuffle::{Difficulty, shuffle};
pub use size::{Size, SizeError};
pub use teach::{Stage, teach};

pub use crate::Cell;
