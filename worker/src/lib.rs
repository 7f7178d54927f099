//! What the app and its worker say to each other. The searches themselves are in the binary.

#![warn(missing_docs)]

mod jobs;
mod message;

pub use jobs::{
    Job, Judgement, LessonStage, PaintGenerate, PaintSolve, Percent, SlidePrepare, SlideReview,
    SlideSolution, SlideSolve, SlideTeach,
};
pub use message::{Message, VERSION, word};
