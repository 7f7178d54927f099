//! The level being designed, as it is stored between visits.

use serde::{Deserialize, Serialize};
use tilework_engine::paint::Draft;

use super::user_level::UserLevel;
use crate::{
    data::saved_items::SavedItem,
    platform::{record::Record, time},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Work {
    /// The record that Save writes.
    pub key: String,
    pub level: Draft,
    /// Level text that does not read. It is kept until it is mended or discarded.
    pub faulty_text: Option<String>,
    /// The level as it was when that text was typed, once it has been edited since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text_base: Option<Draft>,
    pub unsaved: bool,
}

impl Record for Work {
    const PREFIX: &str = "paint.design";

    fn belongs_at(&self, _key: &str) -> bool {
        self.key.starts_with(UserLevel::PREFIX)
    }
}

impl Work {
    pub fn new(level: Draft) -> Self {
        Self {
            key: UserLevel::new_key(),
            unsaved: level != Draft::default(),
            level,
            faulty_text: None,
            text_base: None,
        }
    }

    pub fn of_saved(key: String, saved: UserLevel) -> Self {
        Self {
            key,
            level: saved.level,
            faulty_text: saved.faulty_text,
            text_base: saved.text_base,
            unsaved: false,
        }
    }

    pub fn to_save(&self) -> UserLevel {
        UserLevel {
            saved: time::timestamp(),
            level: self.level.clone(),
            faulty_text: self.faulty_text.clone(),
            text_base: self.text_base.clone(),
        }
    }

    pub fn is_blank(&self) -> bool {
        self.level == Draft::default() && self.faulty_text.is_none()
    }

    pub fn is_same_as(&self, saved: &UserLevel) -> bool {
        (&self.level, &self.faulty_text) == (&saved.level, &saved.faulty_text)
    }

    /// Takes the text of the editor. Once it reads, it keeps what was drawn while it did not.
    pub fn set_text(&mut self, text: &str) {
        let Ok(mut level) = text.parse() else {
            self.faulty_text = Some(text.to_owned());
            return;
        };
        if let Some(base) = self.text_base.take() {
            repeat_edits(&base, &self.level, &mut level);
        }
        (self.level, self.faulty_text) = (level, None);
    }
}

/// Makes in `other` the changes that led from `base` to `edited`.
fn repeat_edits(base: &Draft, edited: &Draft, other: &mut Draft) {
    let side = |side: fn(&Draft) -> usize| match side(edited) == side(base) {
        true => side(other),
        false => side(edited),
    };
    // Nothing that one draft holds is refused by another.
    let _ = other.resize(side(Draft::height), side(Draft::width));
    if edited.name() != base.name() {
        let _ = other.set_name(edited.name());
    }
    if edited.goal() != base.goal() {
        other.set_goal(edited.goal());
    }
    let mut base = base.clone();
    let _ = base.resize(edited.height(), edited.width());
    for cell in edited.cells() {
        if (edited.floor(cell), edited.tile(cell)) != (base.floor(cell), base.tile(cell)) {
            other.set_floor(cell, edited.floor(cell));
            other.set_tile(cell, edited.tile(cell));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mended_text_and_the_drawing_both_keep_their_changes() {
        let draft = |text: &str| text.parse::<Draft>().unwrap();
        let base = draft("2 2 B name a\n0 0 M B 2  0 1 I G  1 0 W");
        let drawn = draft("2 3 B name b\n0 0 M B 2  1 0 I Y  1 2 ICE");
        let mut mended = draft("3 2 R name a\n0 0 M B 5  0 1 I G  1 0 W  2 1 I R");
        repeat_edits(&base, &drawn, &mut mended);
        assert_eq!(
            mended,
            draft("3 3 R name b\n0 0 M B 5  1 0 I Y  1 2 ICE  2 1 I R")
        );
    }
}
