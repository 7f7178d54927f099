//! Long work, which shows how far it has come and lets the page breathe.

use std::cell::Cell;

use leptos::prelude::*;

use super::notices::{Busy, Notices};
use crate::platform::time::Turns;

/// Its notice goes when it is dropped.
pub struct Progress {
    done: ArcRwSignal<f64>,
    /// The start and the end of the present stage, within the whole.
    stage: Cell<(f64, f64)>,
    turns: Turns,
    _notice: Busy,
}

impl Progress {
    pub fn start(notices: Notices, text: String) -> Self {
        let done = ArcRwSignal::new(0.0);
        Self {
            _notice: notices.busy(text, Some(done.clone())),
            done,
            stage: Cell::new((0.0, 0.0)),
            turns: Turns::new(),
        }
    }

    /// Begins the next stage, which is this share of the whole.
    pub fn begin(&self, share: f64) {
        let (_, start) = self.stage.get();
        self.stage.set((start, start + share));
    }

    /// Shows how much of the stage is done, from 0 to 1.
    pub fn show(&self, fraction: f64) {
        let (start, end) = self.stage.get();
        self.done.set(start + (end - start) * fraction);
    }

    /// The same, and gives the page a turn if one is due. A transaction would not outlast that.
    pub async fn step(&self, fraction: f64) {
        if self.turns.is_due() {
            self.show(fraction);
            self.turns.give().await;
        }
    }
}
