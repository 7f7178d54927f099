//! What the app and its worker share: their messages, and the wait for IndexedDB. The searches
//! themselves are in the binary.

#![warn(missing_docs)]

pub mod idb;
mod jobs;
mod message;

pub use jobs::{
    Job, Judgement, LessonStage, PaintGenerate, PaintSolve, Percent, SlideFewest, SlidePrepare,
    SlideReview, SlideSolution, SlideSolve, SlideTeach, StageQuestion,
};
pub use message::{Message, VERSION, tag};
