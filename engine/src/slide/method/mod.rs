//! The way that people solve: a line at a time. It says what to do next, teaches that, and
//! reviews a solve by its stages.

mod aim;
mod carry;
mod fewest;
mod goal;
mod lesson;
mod line;
mod practice;
mod stages;

pub use aim::{Aim, Task};
pub use fewest::{Fewest, fewest};
pub use goal::{Drill, Goal, Part};
pub use lesson::Lesson;
pub use practice::{Help, Practice};
pub use stages::{PlayedStage, Solve, Way};
