//! A puzzle's games and marks in localStorage.
//!
//! The game in play is saved at a cost that does not grow with its length: its log is cut into
//! chunks, each written once, and a save rewrites only the head. A kept game is one record.

pub mod backup;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tilework_engine::{
    history::write_log,
    play::{Attempt, Game, Notes, Outcome, PuzzleMarks, Session, Snapshot, Write},
};

use super::versions::Versioned;
use crate::platform::{random, record::Record, storage};

const CHUNK_EVENTS: usize = 256;

/// A game that the app can keep.
pub trait StoredGame:
    Game<Setup: Versioned + Clone + Send + Sync, Move: Send + Sync> + Send + Sync + 'static
{
    /// The key of the game in play, and the start of every other.
    const KEY: &str;

    /// Completes a game that was stored without notes, from wherever its release kept the rest.
    fn upgrade(_setup: &mut Self::Setup) {}
}

#[derive(Clone, Serialize, Deserialize)]
struct Head<S> {
    id: String,
    /// Names the chunks. Two tabs can continue one game differently, so each writes its own.
    writer: String,
    chunks: usize,
    /// The events after the last chunk.
    tail: String,
    game: S,
    notes: Option<Notes>,
}

impl<S> Record for Head<S>
where
    S: Versioned + Serialize + DeserializeOwned + Clone + Send + Sync + 'static,
{
    const PREFIX: &str = "game.";
    const VERSION: u32 = S::LATEST;

    fn version(&self) -> u32 {
        self.game.version()
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Chunk(String);

impl Record for Chunk {
    const PREFIX: &str = "game.";
}

impl Record for PuzzleMarks {
    const PREFIX: &str = "game.";

    fn merge(self, theirs: Self) -> Self {
        self.merged(theirs)
    }
}

pub struct GameStore {
    key: &'static str,
    /// The chunks that this tab has written for the game in play, unless it has lost that place.
    written: Option<Written>,
    /// The game that an earlier release stored as replaced is to go, once it is among the kept.
    has_replaced: bool,
}

struct Written {
    id: String,
    writer: String,
    chunks: usize,
}

impl GameStore {
    pub fn new(key: &'static str) -> Self {
        Self {
            key,
            written: None,
            has_replaced: false,
        }
    }

    pub fn load<G: StoredGame>(&mut self) -> Snapshot<G> {
        let (writer, in_play) = load_game(self.key).unzip();
        self.written
            .take_if(|ours| Some(&ours.writer) != writer.as_ref());
        let replaced = load_game(&self.replaced_key()).map(|it| it.1);
        self.has_replaced = replaced.is_some();
        let kept = storage::keys(&self.kept_key(""));
        Snapshot {
            in_play,
            replaced,
            kept: kept
                .iter()
                .filter_map(|key| Some(load_game(key)?.1))
                .collect(),
            marks: storage::load_all(&self.marks_key("")),
        }
    }

    /// Makes the writes that the outcomes ask for.
    pub fn write<G: StoredGame>(
        &mut self,
        session: &Session<G>,
        outcomes: &[Outcome<G::Move>],
        now: f64,
    ) {
        let mut are_kept = true;
        for outcome in outcomes {
            match outcome {
                // The log that comes may differ from the one whose chunks were written.
                Outcome::Arrived(_) => self.written = None,
                Outcome::Write(Write::InPlay) => self.save_in_play(session.current(), now),
                Outcome::Write(Write::Keep(id)) => {
                    let head = session
                        .find(id)
                        .map(|game| head(game, String::new(), 0, now));
                    are_kept &= head.is_none_or(|head| storage::save(&self.kept_key(id), &head));
                }
                Outcome::Write(Write::Forget(id)) => storage::remove(&self.kept_key(id)),
                Outcome::Write(Write::Marks(puzzle)) => {
                    let marks = session.marks(puzzle).cloned();
                    marks.map(|marks| storage::offer(&self.marks_key(puzzle), marks));
                }
                Outcome::Write(Write::ForgetMarks(puzzle)) => {
                    storage::remove(&self.marks_key(puzzle))
                }
                _ => {}
            }
        }
        if std::mem::take(&mut self.has_replaced) && are_kept {
            storage::keys(&self.replaced_key())
                .iter()
                .for_each(|key| storage::remove(key));
        }
    }

    fn save_in_play<G: StoredGame>(&mut self, attempt: &Attempt<G>, now: f64) {
        let (id, events) = (attempt.id().to_owned(), attempt.game().events());
        let continued = self.written.take().filter(|written| written.id == id);
        let is_new = continued.is_none();
        let (writer, mut chunks) =
            continued.map_or_else(|| (random::unique_id(), 0), |it| (it.writer, it.chunks));
        while chunks < events.len() / CHUNK_EVENTS {
            let chunk = Chunk(write_log(
                events,
                chunks * CHUNK_EVENTS..(chunks + 1) * CHUNK_EVENTS,
            ));
            if !storage::save(&chunk_key(self.key, &writer, chunks), &chunk) {
                break;
            }
            chunks += 1;
        }
        // Until the new head is stored, the old one still needs its chunks.
        if storage::save(self.key, &head(attempt, writer.clone(), chunks, now)) && is_new {
            let stale = chunk_keys(self.key)
                .into_iter()
                .filter(|key| !key.contains(&writer));
            stale.for_each(|key| storage::remove(&key));
        }
        self.written = Some(Written { id, writer, chunks });
    }

    fn kept_key(&self, id: &str) -> String {
        format!("{}.kept.{id}", self.key)
    }

    fn marks_key(&self, puzzle: &str) -> String {
        format!("{}.marks.{puzzle}", self.key)
    }

    fn replaced_key(&self) -> String {
        format!("{}-replaced", self.key)
    }
}

fn head<G: StoredGame>(
    attempt: &Attempt<G>,
    writer: String,
    chunks: usize,
    now: f64,
) -> Head<G::Setup> {
    let events = attempt.game().events();
    Head {
        id: attempt.id().to_owned(),
        writer,
        chunks,
        tail: write_log(events, chunks * CHUNK_EVENTS..events.len()),
        game: attempt.game().setup(attempt.clock().reading(now)),
        notes: Some(attempt.notes().clone()),
    }
}

/// A game and its writer. One that can't be replayed is set aside whole, and reported.
fn load_game<G: StoredGame>(key: &str) -> Option<(String, Attempt<G>)> {
    let game = storage::load::<Head<G::Setup>>(key).and_then(|mut head| {
        let chunk = |index| storage::load::<Chunk>(&chunk_key(key, &head.writer, index));
        let log: Option<String> = (0..head.chunks)
            .map(|index| Some(chunk(index)?.0))
            .collect();
        if head.notes.is_none() {
            G::upgrade(&mut head.game);
        }
        let attempt = Attempt::restore(head.id, head.game, head.notes, &(log? + &head.tail))?;
        Some((head.writer, attempt))
    });
    if game.is_none() {
        // A failure is met again, and reported, at the next write.
        let mut keys = std::iter::once(key.to_owned()).chain(chunk_keys(key));
        let _ = keys.try_for_each(|key| storage::set_aside(&key));
    }
    game
}

fn chunk_key(key: &str, writer: &str, index: usize) -> String {
    format!("{key}.log.{writer}.{index}")
}

fn chunk_keys(key: &str) -> Vec<String> {
    storage::keys(&format!("{key}.log."))
}
