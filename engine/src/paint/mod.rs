//! Paint: spend the tiles' dots until every layer of every tile has the goal colour.
//!
//! ```
//! use tilework_engine::paint::{Level, Solver, Verdict};
//!
//! let level: Level = "1 4 B  0 0 M B 2  0 2 I G  0 3 I G".parse()?;
//! let mut board = level.board();
//! let Verdict::Shortest(moves) = Solver::new(&board).finish() else {
//!     panic!("two moves win");
//! };
//! for played in moves {
//!     board.make(played);
//! }
//! assert!(board.is_won());
//! assert_eq!(board.to_string(), "goal B\n. B B B");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod campaign;
mod catalogue;
mod draft;
mod endless;
mod generator;
mod grid;
mod level;
mod moves;
mod pieces;
mod solver;
mod text;

pub use board::{Board, TileId};
pub use campaign::{Campaign, Ending};
pub use catalogue::{Chapter, Shipped, chapters, shipped_levels};
pub use draft::{Draft, EditError, MAX_LESSON_CHARS, MAX_NAME_CHARS};
pub use endless::{EndlessLog, Grade};
pub use generator::{Difficulty, Kind, Recipe, generate};
pub use grid::MAX_SIDE;
pub use level::{Level, MAX_STARS, Unplayable, stars};
pub use moves::{Move, Outcome, Painted};
pub use pieces::{Colour, Floor, MAX_DOTS, MAX_LAYERS, Tile, TileError};
pub use solver::{Advice, Adviser, Progress, Solver, Verdict};
pub use text::{Fault, MAX_TEXT_BYTES, TextError};

pub use crate::Cell;
