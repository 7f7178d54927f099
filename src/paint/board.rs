//! Paint's board: a picture of any position, and the layer over it that takes input.

mod picture;
mod play;
mod swipe;
mod tile;

pub use picture::{BoardPicture, Illustration};
pub use play::{PlayBoard, cell_id};
