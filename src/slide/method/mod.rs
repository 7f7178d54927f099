//! The method's words and marks, which the course, the hints and the coach share.

mod demonstration;
mod scene;
pub mod wording;

pub use demonstration::Demonstration;
pub use scene::{Scene, SceneBoard, TargetMark};
