//! The days that are solved.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tilework_engine::Day;

use crate::{
    platform::{
        record::{Envelope, Record},
        stored::Stored,
        today::Today,
    },
    route::Route,
    text::{Message, Words},
};

/// The figures of a win on one game's daily puzzle.
pub trait DailyResult:
    Words + Serialize + DeserializeOwned + Clone + PartialEq + Send + Sync + 'static
{
    const PREFIX: &str;
    const GAME: Message;
    const ROUTE: Route;
}

/// A day's first win.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SolvedDay<R> {
    OnTime(R),
    /// It is no part of a streak.
    Late(R),
    /// All that version 1 holds.
    Sentence(String),
}

impl<R: DailyResult> Record for SolvedDay<R> {
    const PREFIX: &str = R::PREFIX;
    const VERSION: u32 = 2;

    fn upgrade(_version: u32, data: &str) -> Option<Self> {
        serde_json::from_str(data).ok().map(Self::Sentence)
    }

    fn encode(&self) -> Envelope {
        match self {
            Self::Sentence(words) => Envelope::new(1, words),
            _ => Envelope::new(Self::VERSION, self),
        }
    }

    fn merge(self, theirs: Self) -> Self {
        if self.is_late() && !theirs.is_late() {
            theirs
        } else {
            self
        }
    }
}

impl<R> SolvedDay<R> {
    pub fn is_late(&self) -> bool {
        matches!(self, Self::Late(_))
    }
}

impl<R: Words> Words for SolvedDay<R> {
    fn words(&self) -> String {
        match self {
            Self::OnTime(result) | Self::Late(result) => result.words(),
            Self::Sentence(words) => words.clone(),
        }
    }
}

pub struct Daily<R> {
    solved: Stored<SolvedDay<R>>,
    pub(super) today: Today,
}

impl<R: DailyResult> Daily<R> {
    pub fn new(today: Today) -> Self {
        Self {
            solved: Stored::new(),
            today,
        }
    }

    pub fn result(self, day: Day) -> Option<SolvedDay<R>> {
        self.solved.get(&day.to_string())
    }

    /// Marks the day as solved. Its first result stands.
    pub fn record(self, day: Day, result: R, is_on_time: bool) {
        let solved = if is_on_time {
            SolvedDay::OnTime(result)
        } else {
            SolvedDay::Late(result)
        };
        self.solved.offer(&day.to_string(), solved);
    }

    pub fn streak(self) -> usize {
        let counts = |day| self.result(day).is_some_and(|solved| !solved.is_late());
        self.today.day().streak(counts)
    }
}

// Derived, these would ask that the result be `Copy` too.
impl<R> Clone for Daily<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R> Copy for Daily<R> {}
