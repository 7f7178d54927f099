//! Short solutions for any board, and provably shortest ones for boards of up to 16 cells.
//!
//! All work is done in slices counted in nodes, so a single thread can report progress, cancel
//! and interleave jobs, and every device gets the same answer. `docs/solver.md` explains how.
//!
//! ```
//! use tilework_engine::slide::{Board, solver::{DEFAULT_NODES, Search, Tables}};
//!
//! let board: Board = "8 6 7/2 5 4/3 0 1".parse()?;
//! let mut tables = Tables::new(board.size());
//! while !tables.is_ready() {
//!     tables.build(100_000);
//! }
//! let mut search = Search::new(&board);
//! search.advance(&tables, DEFAULT_NODES);
//! assert!(search.best().is_shortest());
//! assert_eq!(search.best().moves.len(), 31);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod beam;
mod cache;
mod exact;
mod grid;
mod ranking;
mod review;
mod search;
mod tables;

pub use cache::CacheError;
pub use review::{Review, Verdict};
pub use search::{Best, DEFAULT_NODES, Search};
pub use tables::Tables;
