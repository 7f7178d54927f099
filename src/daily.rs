//! The daily puzzles of both games: which days are solved, the streak, and a result to share.

use leptos::prelude::*;
use tilework_engine::Day;

use crate::{
    platform::{address, storage},
    ui::{Button, Notices, counted},
};

pub const PREFIX: &str = "daily.";

/// One game's solved days. Each is a record of its own, holding that day's first result in words.
#[derive(Clone, Copy)]
pub struct Daily {
    /// `Slide` or `Paint`.
    game: &'static str,
    changed: Trigger,
}

impl Daily {
    pub fn new(game: &'static str) -> Self {
        let changed = Trigger::new();
        storage::watch(PREFIX, move || changed.notify());
        Self { game, changed }
    }

    pub fn result(self, day: Day) -> Option<String> {
        self.changed.track();
        storage::load(&self.key(day))
    }

    /// Marks the day as solved. Its first result stands.
    pub fn record(self, day: Day, result: String) {
        if untrack(|| self.result(day)).is_none() {
            storage::save(&self.key(day), &result);
            self.changed.notify();
        }
    }

    pub fn caption(self, day: Day) -> String {
        format!("Daily {day}. {}", self.streak(day))
    }

    fn streak(self, day: Day) -> String {
        match day.streak(|day| self.result(day).is_some()) {
            0 => "Win to start a streak.".to_owned(),
            days => format!("Streak: {}.", counted(days, "day")),
        }
    }

    fn key(self, day: Day) -> String {
        format!("{PREFIX}{}.{day}", self.game.to_ascii_lowercase())
    }

    fn share(self, day: Day, notices: Notices) {
        let result = self.result(day).unwrap_or_default();
        let text = format!(
            "Tilework daily {} {day}\n{result}\n{}",
            self.game,
            self.streak(day)
        );
        let route = format!("/{}/daily", self.game.to_ascii_lowercase());
        notices.share("Result", text, address::link(&route, &[]));
    }
}

/// For the message of a win on that day's puzzle.
#[component]
pub fn DailyOutcome(daily: Daily, day: Day) -> impl IntoView {
    let notices: Notices = expect_context();
    view! {
        <p>{move || daily.caption(day)}</p>
        <Button label="Share result" on_press=move || daily.share(day, notices) />
    }
}
