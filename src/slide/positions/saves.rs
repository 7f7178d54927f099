//! Named saves: a record for each in the database.

use serde::{Deserialize, Serialize};
use tilework_engine::slide::{SavedGame, stats::Timestamp};

use crate::{
    data::{Category, saved_items::SavedItem},
    game::versions,
    platform::record::Record,
    text::{self, t},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Save {
    pub name: String,
    pub saved: Timestamp,
    pub game: SavedGame,
}

impl Record for Save {
    const PREFIX: &str = "save/";
    const VERSION: u32 = versions::LATEST;

    fn version(&self) -> u32 {
        versions::of_deal(self.game.game.deal())
    }
}

impl SavedItem for Save {
    const CATEGORY: Category = Category::Save;

    fn name(&self) -> String {
        self.name.clone()
    }

    fn saved(&self) -> Timestamp {
        self.saved
    }

    fn details(&self) -> String {
        t!("trash.save", date = text::moment(self.saved))
    }
}
