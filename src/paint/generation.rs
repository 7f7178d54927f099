//! Levels that the worker makes to order: Endless mode's and the daily one.

use leptos::prelude::*;
use tilework_engine::paint::{Difficulty, Kind, Recipe};
use tilework_worker::PaintGenerate;

use super::{
    Paint,
    attempt::{Origin, Puzzle},
};
use crate::platform::worker::{self, Running, Update};

/// Changing this changes every day's puzzle, for some players before others.
const DAILY_SIDE: usize = 5;

/// A level that the player is waiting for.
pub struct Order {
    pub origin: Origin,
    /// `None` once it has failed.
    pub job: Option<Running>,
}

impl Paint {
    /// Carries on with the kept level of this origin, or else orders one.
    pub(super) fn open_generated(self, origin: Origin) {
        if !self.resume(&|kept| kept.origin == origin) {
            self.generate(origin);
        }
    }

    pub(super) fn generate(self, origin: Origin) {
        let recipe = match origin {
            Origin::Daily(day) => Recipe {
                seed: day.seed(),
                height: DAILY_SIDE,
                width: DAILY_SIDE,
                difficulty: Difficulty::Medium,
                kinds: Kind::ALL.to_vec(),
            },
            _ => self.settings.endless.recipe(),
        };
        let ordered = origin.clone();
        let job = worker::start(&PaintGenerate(recipe), move |update| {
            let origin = ordered.clone();
            match update {
                Update::Progress(()) => {}
                Update::Done(level) => {
                    self.order.set(None);
                    untrack(|| self.start(Puzzle { origin, level }));
                }
                Update::Failed(failure) => {
                    self.order.set(Some(Order { origin, job: None }));
                    self.notices.warn(failure.to_string());
                }
            }
        });
        let job = Some(job);
        self.order.set(Some(Order { origin, job }));
    }
}
