//! The best scores: one stored record for each category, read afresh before it is changed.

use leptos::prelude::*;
use tilework_engine::slide::{Best, Category};

use crate::platform::{record, storage};

pub const PREFIX: &str = "best.";

#[derive(Clone, Copy)]
pub struct Bests {
    changed: Trigger,
}

/// Which bests a game has just set.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct NewBests {
    pub time: bool,
    pub moves: bool,
}

impl Bests {
    pub fn new() -> Self {
        let changed = Trigger::new();
        storage::watch(PREFIX, move || changed.notify());
        Self { changed }
    }

    pub fn of(self, category: Category) -> Option<Best> {
        self.changed.track();
        storage::load(&key(category))
    }

    pub fn all(self) -> Vec<Best> {
        self.changed.track();
        let mut all: Vec<Best> = Vec::new();
        for best in storage::keys(PREFIX)
            .iter()
            .filter_map(|key| storage::load::<Best>(key))
        {
            all.insert(
                all.partition_point(|other| other.category < best.category),
                best,
            );
        }
        all
    }

    /// Keeps whichever of its figures are better than the stored ones.
    pub fn offer(self, candidate: Best) -> NewBests {
        let old = untrack(|| self.of(candidate.category));
        let new = old.map_or(candidate, |old| old.merged(candidate));
        if old != Some(new) {
            storage::save(&key(new.category), &new);
            self.changed.notify();
        }
        NewBests {
            time: new.time != old.and_then(|old| old.time),
            moves: old.is_none_or(|old| old.moves != new.moves),
        }
    }

    pub fn clear(self, category: Category) {
        storage::remove(&key(category));
        self.changed.notify();
    }
}

/// The record to store when a backup brings this one.
pub fn merged(stored_key: &str, text: &str) -> Option<String> {
    let theirs: Best = record::decode(text).ok()?;
    let best = storage::load(stored_key).map_or(theirs, |ours: Best| ours.merged(theirs));
    (stored_key == key(theirs.category)).then(|| record::encode(&best))
}

fn key(
    Category {
        size,
        difficulty,
        mode,
    }: Category,
) -> String {
    format!(
        "{PREFIX}{size:#}.{}.{}",
        storage::key_part(&difficulty),
        storage::key_part(&mode)
    )
}
