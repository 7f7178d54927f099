//! How far the player is with each lesson.

use serde::{Deserialize, Serialize};
use tilework_engine::slide::method::Lesson;

use crate::{
    platform::{record::Record, stored::Stored},
    ui::Choice,
};

/// How many of a lesson's boards were solved unaided.
#[derive(Clone, Serialize, Deserialize)]
pub struct LessonProgress(u8);

impl Record for LessonProgress {
    const PREFIX: &str = "lesson.";

    fn merge(self, theirs: Self) -> Self {
        Self(self.0.max(theirs.0))
    }
}

#[derive(Clone, Copy)]
pub struct Course(Stored<LessonProgress>);

impl Course {
    pub fn new() -> Self {
        Self(Stored::new())
    }

    pub fn successes(self, lesson: Lesson) -> u8 {
        self.0
            .get(lesson.code())
            .map_or(0, |it| it.0.min(Lesson::SUCCESSES))
    }

    pub fn is_finished(self, lesson: Lesson) -> bool {
        self.successes(lesson) == Lesson::SUCCESSES
    }

    pub fn add_success(self, lesson: Lesson) {
        let count = Lesson::SUCCESSES.min(self.successes(lesson) + 1);
        self.0.offer(lesson.code(), LessonProgress(count));
    }

    pub fn first_unfinished(self) -> Option<Lesson> {
        Lesson::all().find(|&lesson| !self.is_finished(lesson))
    }
}
