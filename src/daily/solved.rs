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
    text::{Message, Words, t},
    ui::Notices,
};

/// The figures of a win on one game's daily puzzle.
pub trait DailyResult:
    Words + Serialize + DeserializeOwned + Clone + PartialEq + Send + Sync + 'static
{
    const PREFIX: &str;
    const GAME: Message;
    const ROUTE: fn(String) -> Route;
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
        self.today.day().streak(|day| self.is_on_time(day))
    }

    /// How many days were solved on time, and how many late.
    pub fn counts(self) -> (usize, usize) {
        let on_time = self.days_on_time().len();
        (on_time, self.solved.names().len().saturating_sub(on_time))
    }

    pub fn best_streak(self) -> usize {
        Day::longest_streak(self.days_on_time())
    }

    /// Shares the day's result, with the streak if the day is its latest, and a link to that day.
    pub(super) fn share(self, day: Day, notices: Notices) {
        let Some(solved) = self.result(day) else {
            return;
        };
        let (game, result, late) = (R::GAME.text(), solved.words(), solved.is_late());
        let mut lines = vec![t!("daily.shared", game, day, result, late)];
        if !late && Some(day) >= self.today.day().previous() && self.streak() > 0 {
            lines.push(t!("daily.streak", days = self.streak()));
        }
        let link = R::ROUTE(day.to_string()).link();
        notices.share(lines.join("\n"), link, t!("daily.copied"));
    }

    fn days_on_time(self) -> Vec<Day> {
        let names = self.solved.names();
        let days = names.iter().filter_map(|name| name.parse().ok());
        days.filter(|&day| self.is_on_time(day)).collect()
    }

    fn is_on_time(self, day: Day) -> bool {
        self.result(day).is_some_and(|solved| !solved.is_late())
    }
}

// Derived, these would ask that the result be `Copy` too.
impl<R> Clone for Daily<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R> Copy for Daily<R> {}
