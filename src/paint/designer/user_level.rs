//! One of the player's own levels, as it is stored.

use serde::{Deserialize, Serialize};
use tilework_engine::{paint::Draft, slide::stats::Timestamp};

use crate::{
    data::{Category, saved_items::SavedItem},
    platform::record::Record,
    text::{self, t},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct UserLevel {
    pub saved: Timestamp,
    pub level: Draft,
    /// Level text that did not read when it was saved.
    pub faulty_text: Option<String>,
    /// The level as it was when that text was typed, if it was edited since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text_base: Option<Draft>,
}

impl Record for UserLevel {
    const PREFIX: &str = "level/";
}

impl SavedItem for UserLevel {
    const CATEGORY: Category = Category::Level;

    fn name(&self) -> String {
        title(&self.level)
    }

    fn saved(&self) -> Timestamp {
        self.saved
    }

    fn details(&self) -> String {
        t!("trash.level", date = text::moment(self.saved))
    }
}

pub fn title(level: &Draft) -> String {
    match level.name().trim() {
        "" => t!("designer.untitled"),
        name => name.to_owned(),
    }
}
