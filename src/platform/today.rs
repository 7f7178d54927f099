//! The date as a signal, for a tab that is left open overnight.

use std::time::Duration;

use leptos::prelude::*;
use tilework_engine::{Day, play::LocalTime};

use super::{lasting::Lasting, page, time};

/// A timer set for midnight would be late after the device has slept, so the date is polled.
const POLL_MS: u64 = 60_000;

#[derive(Clone, Copy)]
pub struct Today(Lasting<RwSignal<LocalTime>>);

impl Today {
    pub fn new() -> Self {
        let today = Self(Lasting::signal(time::local()));
        page::on_return(move || _ = today.refresh());
        today.poll();
        today
    }

    pub fn day(self) -> Day {
        self.0.get().day
    }

    pub fn time(self) -> LocalTime {
        self.0.get()
    }

    /// Asks the clock now.
    pub fn refresh(self) -> LocalTime {
        let now = time::local();
        if now != self.0.get_untracked() {
            self.0.set(now);
        }
        now
    }

    fn poll(self) {
        // Every time zone's hours begin on a quarter of UTC's.
        const QUARTER_MS: u64 = 15 * 60_000;
        let wait = (QUARTER_MS - time::timestamp() % QUARTER_MS).min(POLL_MS);
        let again = move || {
            self.refresh();
            self.poll();
        };
        set_timeout(again, Duration::from_millis(wait));
    }
}
