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
mod course;
mod deal;
mod fringe;
mod game;
mod grids;
pub mod import;
pub mod method;
mod mode;
mod moves;
mod pattern;
mod position_text;
mod saved_game;
mod score;
mod shuffle;
mod size;
pub mod solver;
pub mod stats;
mod teach;

pub use board::{Board, BoardError, GAP, Tile};
pub use deal::{Deal, DealError, Origin};
pub use fringe::{fringe, fringe_count};
pub use game::Game;
pub use grids::GridStep;
pub use mode::{Category, Mode};
pub use moves::{Move, Moves, MovesError};
pub use pattern::Pattern;
pub use position_text::PositionError;
pub use saved_game::{SavedGame, SavedGameError};
pub use score::{Best, Score};
pub use shuffle::{Difficulty, shuffle};
pub use size::{Size, SizeError};
pub use teach::{Stage, teach};

pub use crate::Cell;
