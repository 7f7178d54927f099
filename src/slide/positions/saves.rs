//! Named saves: a record for each in the database.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use tilework_engine::slide::{SavedGame, stats::Timestamp};
use wasm_bindgen_futures::spawn_local;

use crate::{
    platform::{
        chance,
        database::{self, Row},
        time,
        trouble::Trouble,
    },
    ui::Notices,
};

const PREFIX: &str = "save/";

#[derive(Clone, Serialize, Deserialize)]
pub struct Save {
    pub name: String,
    pub saved: Timestamp,
    pub game: SavedGame,
}

/// The list on show. It is read afresh when it opens and after each change.
#[derive(Clone, Copy)]
pub(super) struct Saves {
    /// Each with its key, newest first; `None` until they have been read.
    pub all: RwSignal<Option<Vec<(String, Save)>>>,
    notices: Notices,
}

impl Saves {
    pub fn new() -> Self {
        let saves = Self {
            all: RwSignal::new(None),
            notices: expect_context(),
        };
        Effect::new(move || {
            CHANGED.with(ArcTrigger::track);
            spawn_local(saves.read());
        });
        saves
    }

    async fn read(self) {
        let rows = database::list(PREFIX)
            .await
            .inspect_err(|trouble| trouble.report());
        let mut all: Vec<(String, Save)> = Vec::new();
        for row in rows.unwrap_or_default() {
            if let Some(save) = row.read::<Save>() {
                let place = all.partition_point(|(_, other)| other.saved > save.saved);
                all.insert(place, (row.key, save));
            }
        }
        self.all.try_set(Some(all));
    }

    pub fn add(self, name: String, game: SavedGame) {
        let saved = time::timestamp();
        let key = format!("{PREFIX}{}", chance::unique_id());
        self.put(key, Save { name, saved, game });
    }

    fn put(self, key: String, save: Save) {
        spawn_local(async move {
            let name = &save.name;
            match write(&[Row::new(key, &save)], &[]).await {
                Ok(()) => self.notices.tell(format!("Saved “{name}”.")),
                Err(trouble) => self
                    .notices
                    .warn(format!("“{name}” was not saved. {trouble}")),
            }
        });
    }

    pub fn delete(self, key: String, save: Save) {
        spawn_local(async move {
            let name = save.name.clone();
            match write(&[], std::slice::from_ref(&key)).await {
                Ok(()) => {
                    let restore = move || self.put(key.clone(), save.clone());
                    self.notices
                        .offer(format!("Deleted “{name}”."), "Take back", restore);
                }
                Err(trouble) => self
                    .notices
                    .warn(format!("“{name}” was not deleted. {trouble}")),
            }
        });
    }
}

thread_local! {
    /// Outlives any one list, since a deletion can be taken back after its sheet has closed.
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

async fn write(rows: &[Row], deleted: &[String]) -> Result<(), Trouble> {
    database::write(rows, deleted).await?;
    CHANGED.with(ArcTrigger::notify);
    Ok(())
}
