//! A game in progress in localStorage, saved at a cost that does not grow with its length.
//!
//! The log is cut into chunks. A full chunk is written once; each save rewrites only the head,
//! which holds what the game starts from and the events since the last full chunk.

use std::cell::RefCell;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tilework_engine::history::{Event, MoveCode, write_log};

use super::{autosave::Cause, chance, storage, trouble::Trouble};

const CHUNK_EVENTS: usize = 256;

/// What a game supplies to be kept in a slot.
pub trait Resumable: Sized {
    /// All but the log.
    type Header: Serialize + DeserializeOwned;
    type Move: MoveCode;

    /// The same for as long as the log only grows.
    fn id(&self) -> &str;
    fn header(&self) -> Self::Header;
    fn events(&self) -> &[Event<Self::Move>];
    fn stake(&self) -> Stake;
    fn resume(id: String, header: Self::Header, log: &str) -> Option<Self>;
}

/// How much a player would miss a game.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Stake {
    /// It is over, or never was a game.
    Nothing,
    Dealt,
    UnderWay,
}

#[derive(Serialize, Deserialize)]
struct Head<H> {
    id: String,
    /// Names the chunks. Two tabs can continue one game differently, so each writes its own.
    writer: String,
    chunks: usize,
    tail: String,
    game: H,
}

pub struct GameSlot {
    key: String,
    /// The game whose chunks this tab has written, and the name that it wrote them under.
    written: RefCell<Option<(String, String)>>,
}

impl GameSlot {
    pub fn new(name: &str) -> Self {
        Self {
            key: format!("game.{name}"),
            written: RefCell::default(),
        }
    }

    /// The saved game. One that can't be replayed is set aside whole, and reported.
    pub fn load<G: Resumable>(&self) -> Option<G> {
        let game = storage::load::<Head<G::Header>>(&self.key).and_then(|head| {
            let chunks: Option<String> = (0..head.chunks)
                .map(|index| storage::load::<String>(&self.chunk_key(&head.writer, index)))
                .collect();
            G::resume(head.id, head.game, &(chunks? + &head.tail))
        });
        if game.is_none() && !Trouble::Newer.was_met() {
            let remains = self.chunk_keys().into_iter().chain(self.head_key());
            for key in remains {
                Trouble::Unreadable.report();
                storage::set_aside(&key);
            }
        }
        game
    }

    /// Saves a changed game. An unchanged one that is under way takes the slot back from another
    /// tab's game, so that a reload finds the game that was on the screen.
    pub fn save<G: Resumable>(&self, game: &G, cause: Cause) {
        let old = storage::load::<Head<G::Header>>(&self.key);
        let displaced = old.as_ref().is_some_and(|old| old.id != game.id());
        if cause == Cause::Leaving && !(displaced && game.stake() == Stake::UnderWay) {
            return;
        }
        let ours = |old: &Head<_>| {
            let written = self.written.borrow();
            !displaced && *written == Some((old.id.clone(), old.writer.clone()))
        };
        let continued = old.filter(ours).map(|old| (old.writer, old.chunks));
        let is_new = continued.is_none();
        let (writer, full_before) = continued.unwrap_or_else(|| (chance::unique_id(), 0));

        let events = game.events();
        let chunks = (full_before..events.len() / CHUNK_EVENTS)
            .take_while(|&index| {
                let text = write_log(events, index * CHUNK_EVENTS..(index + 1) * CHUNK_EVENTS);
                storage::save(&self.chunk_key(&writer, index), &text)
            })
            .count()
            + full_before;
        let head = Head {
            id: game.id().to_owned(),
            tail: write_log(events, chunks * CHUNK_EVENTS..events.len()),
            game: game.header(),
            writer,
            chunks,
        };
        // Until the new head is stored, the old one still needs its chunks.
        if storage::save(&self.key, &head) && is_new {
            let stale = self
                .chunk_keys()
                .into_iter()
                .filter(|key| !key.contains(&head.writer));
            stale.for_each(|key| storage::remove(&key));
        }
        self.written.replace(Some((head.id, head.writer)));
    }

    pub fn clear(&self) {
        storage::remove(&self.key);
        self.chunk_keys()
            .iter()
            .for_each(|key| storage::remove(key));
    }

    fn head_key(&self) -> Option<String> {
        storage::keys(&self.key)
            .into_iter()
            .find(|key| *key == self.key)
    }

    fn chunk_key(&self, writer: &str, index: usize) -> String {
        format!("{}.log.{writer}.{index}", self.key)
    }

    fn chunk_keys(&self) -> Vec<String> {
        storage::keys(&format!("{}.log.", self.key))
    }
}
