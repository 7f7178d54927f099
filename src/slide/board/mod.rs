//! The board: how it is drawn, and how a pointer plays on it.

mod covers;
mod drag;
mod play;
mod pointer;
mod rows;
mod sweep;
mod tiles;

pub use play::PlayBoard;
pub use tiles::{Accent, BoardFrame, Tiles};
