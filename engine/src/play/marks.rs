//! What is remembered of a puzzle, whichever attempt it happened in.

use serde::{Deserialize, Serialize};

use crate::Day;

/// The help and the practice that a puzzle has had.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleMarks {
    pub(super) puzzle: String,
    pub(super) helped: bool,
    /// How many times a win has ended the help, so that a merge can tell old help from new.
    pub(super) round: u32,
    /// The first attempt to make a move.
    pub(super) first: Option<String>,
    /// No attempt can be a first try any more.
    pub(super) practised: bool,
    /// The day of the first move.
    pub(super) begun: Option<Day>,
    /// When they last changed, in milliseconds since 1970.
    pub(super) touched: u64,
}

impl PuzzleMarks {
    /// The name of the puzzle, which is safe in a storage key.
    pub fn puzzle(&self) -> &str {
        &self.puzzle
    }

    /// All that either knows.
    pub fn merged(mut self, other: Self) -> Self {
        (self.round, self.helped) = (self.round, self.helped).max((other.round, other.helped));
        self.practised |= other.practised;
        if let Some(attempt) = &other.first {
            self.note_try(attempt);
        }
        self.begun = self.begun.into_iter().chain(other.begun).min();
        self.touched = self.touched.max(other.touched);
        self
    }

    pub(super) fn note_try(&mut self, attempt: &str) {
        self.practised |= self.first.get_or_insert_with(|| attempt.to_owned()) != attempt;
    }

    pub(super) fn is_repeat(&self, attempt: &str) -> bool {
        self.practised || self.first.as_ref().is_some_and(|first| first != attempt)
    }
}
