//! A date on the calendar, which names a daily puzzle.

use std::{collections::BTreeSet, fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::text::excerpt;

/// A date with no time and no zone, written `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day {
    year: u32,
    month: u32,
    day: u32,
}

/// The text is no date.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{0}” is not a date such as 2026-12-25.")]
pub struct DayError(String);

impl Day {
    pub(crate) const EPOCH: Self = Self {
        year: 1970,
        month: 1,
        day: 1,
    };

    /// The date, if the calendar has it. Months and days count from 1.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let exists = (1..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day);
        exists.then_some(Self { year, month, day })
    }

    /// The day before.
    pub fn previous(self) -> Option<Self> {
        let Self { year, month, day } = self;
        match (month, day) {
            (1, 1) => Self::new(year - 1, 12, 31),
            (_, 1) => Self::new(year, month - 1, days_in(year, month - 1)),
            _ => Self::new(year, month, day - 1),
        }
    }

    /// From 1.
    pub fn day_of_month(self) -> u32 {
        self.day
    }

    /// Every day of its month, from the first.
    pub fn days_of_month(self) -> impl Iterator<Item = Self> {
        (1..=days_in(self.year, self.month)).map(move |day| Self { day, ..self })
    }

    /// The first of the month that is so many months later, or earlier.
    pub fn add_months(self, months: i32) -> Option<Self> {
        let index = (self.year * 12 + self.month - 1).checked_add_signed(months)?;
        Self::new(index / 12, index % 12 + 1, 1)
    }

    /// From 0 for Sunday to 6 for Saturday.
    pub fn weekday(self) -> u32 {
        let years = self.year - 1;
        let months = (1..self.month).map(|month| days_in(self.year, month));
        (years + years / 4 - years / 100 + years / 400 + months.sum::<u32>() + self.day) % 7
    }

    /// The seed of this day's puzzles: the date's digits, such as 20261225.
    pub fn seed(self) -> u64 {
        (self.year * 10_000 + self.month * 100 + self.day).into()
    }

    /// The unbroken run of solved days up to this one. Until today is solved, yesterday's stands.
    pub fn streak(self, is_solved: impl Fn(Self) -> bool) -> usize {
        let latest = if is_solved(self) {
            Some(self)
        } else {
            self.previous()
        };
        std::iter::successors(latest, |day| day.previous())
            .take_while(|&day| is_solved(day))
            .count()
    }

    /// The longest unbroken run among these days, which may come in any order.
    pub fn longest_streak(solved: impl IntoIterator<Item = Self>) -> usize {
        let solved = BTreeSet::from_iter(solved);
        let runs = solved.iter().scan(0, |run, day| {
            let goes_on = day.previous().is_some_and(|it| solved.contains(&it));
            *run = if goes_on { *run + 1 } else { 1 };
            Some(*run)
        });
        runs.max().unwrap_or(0)
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "{:04}-{:02}-{:02}",
            self.year, self.month, self.day
        )
    }
}

impl FromStr for Day {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Self, DayError> {
        let mut parts = text.splitn(3, '-');
        let mut part = || parts.next()?.parse().ok();
        let mut read = || Self::new(part()?, part()?, part()?);
        read().ok_or_else(|| DayError(excerpt(text)))
    }
}

crate::text::stored_as_text!(Day);
