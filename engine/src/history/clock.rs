//! A game's clock, which is told the time.

use super::Millis;

/// Adds up the stretches between starts and stops. `now` is any monotonic time in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    banked: Millis,
    running_since: Option<f64>,
}

impl Clock {
    /// A clock that stands at this reading.
    pub fn stopped_at(banked: Millis) -> Self {
        Self {
            banked,
            running_since: None,
        }
    }

    /// Runs on from the current reading. A running clock is left alone.
    pub fn start(&mut self, now: f64) {
        self.running_since.get_or_insert(now);
    }

    /// Stands still at the current reading.
    pub fn stop(&mut self, now: f64) {
        *self = Self::stopped_at(self.reading(now));
    }

    /// Whether time is being counted.
    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// The time counted so far.
    pub fn reading(&self, now: f64) -> Millis {
        // The cast saturates, so a time from before the start counts as none.
        let stretch = self
            .running_since
            .map_or(0, |since| (now - since).round() as Millis);
        self.banked.saturating_add(stretch)
    }
}

/// A time as a clock shows it: `0:07`, `12:05`, `1:02:03`.
pub fn whole_seconds(time: Millis) -> String {
    let seconds = time / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A time as a result gives it: `0:07.250`.
pub fn exact_time(time: Millis) -> String {
    format!("{}.{:03}", whole_seconds(time), time % 1000)
}
