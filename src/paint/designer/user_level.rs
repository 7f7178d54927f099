//! One of the player's own levels, as it is stored.

use serde::{Deserialize, Serialize};
use tilework_engine::{paint::Draft, slide::stats::Timestamp};

use crate::{platform::record::Record, text::t, ui::saved_items::SavedItem};

#[derive(Clone, Serialize, Deserialize)]
pub struct UserLevel {
    pub saved: Timestamp,
    pub level: Draft,
    /// Level text that did not read when it was saved.
    pub faulty_text: Option<String>,
}

impl Record for UserLevel {
    const PREFIX: &str = "level/";
}

impl SavedItem for UserLevel {
    fn name(&self) -> String {
        title(&self.level)
    }

    fn saved(&self) -> Timestamp {
        self.saved
    }
}

pub fn title(level: &Draft) -> String {
    match level.name().trim() {
        "" => t!("designer.untitled"),
        name => name.to_owned(),
    }
}
