//! What an entry of the browser's history remembers of a game, for Back, Forward and a reload.

use tilework_engine::play::{Attempt, Game};

use crate::platform::address;

pub struct EntryNote {
    /// The id of the game that the entry last showed.
    pub game: String,
    pub place: String,
}

impl EntryNote {
    pub(super) fn read() -> Option<Self> {
        let note = address::entry_note()?;
        let (game, place) = note.split_once(' ').unwrap_or((&note, ""));
        Some(Self {
            game: game.to_owned(),
            place: place.to_owned(),
        })
    }

    pub(super) fn write<G: Game>(attempt: &Attempt<G>) {
        address::set_entry_note(&format!("{} {}", attempt.id(), attempt.place().as_str()));
    }
}
