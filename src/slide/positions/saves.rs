//! Named saves: a record for each in the database.

use serde::{Deserialize, Serialize};
use tilework_engine::slide::{SavedGame, stats::Timestamp};

use crate::shelf::Shelved;

#[derive(Clone, Serialize, Deserialize)]
pub struct Save {
    pub name: String,
    pub saved: Timestamp,
    pub game: SavedGame,
}

impl Shelved for Save {
    const PREFIX: &str = "save/";

    fn name(&self) -> &str {
        &self.name
    }

    fn saved(&self) -> Timestamp {
        self.saved
    }
}
