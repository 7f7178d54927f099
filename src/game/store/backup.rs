//! Unfinished games on their way to and from a backup, where each is a kept game.

use tilework_engine::play::{Attempt, Phase};

use super::{GameStore, Head, StoredGame, head};
use crate::platform::{
    changes, random,
    record::{self, Envelope, Record},
    storage,
    storage_error::StorageError,
};

/// The key and the record of every game that is under way.
pub fn export_unfinished<G: StoredGame>() -> Result<Vec<(String, Envelope)>, StorageError> {
    let store = GameStore::new(G::KEY);
    let is_under_way = |game: &&Attempt<G>| {
        game.has_begun() && matches!(game.phase(), Phase::Running | Phase::Paused)
    };
    let record = |game: &Attempt<G>| {
        let head = head(game, String::new(), 0, 0.0);
        (store.kept_key(game.id()), head.encode())
    };
    let games = stored::<G>()?;
    Ok(games.iter().filter(is_under_way).map(record).collect())
}

/// Replays a game from outside.
pub fn read_kept<G: StoredGame>(key: &str, text: &str) -> Result<Attempt<G>, StorageError> {
    let head: Head<G::Setup> = record::decode(text)?;
    let is_whole = head.chunks == 0 && key == GameStore::new(G::KEY).kept_key(&head.id);
    let game = Attempt::restore(head.id, head.game, head.notes, &head.tail);
    game.filter(|_| is_whole).ok_or(StorageError::Unreadable)
}

/// Keeps those that have moves which no game here has, and returns how many they are.
pub fn add_kept<G: StoredGame>(incoming: &[Attempt<G>]) -> Result<usize, StorageError> {
    let (store, ours) = (GameStore::new(G::KEY), stored::<G>()?);
    let (mut added, mut outcome) = (0, Ok(()));
    for theirs in incoming {
        let start = theirs.game().start_text();
        let holds_it = |our: &Attempt<G>| our.extends(theirs) && our.game().start_text() == start;
        if ours.iter().any(holds_it) {
            continue;
        }
        let mut head = head(theirs, String::new(), 0, 0.0);
        // The two devices have played one game on differently.
        if ours
            .iter()
            .any(|our| our.id() == theirs.id() && !theirs.extends(our))
        {
            head.id = random::unique_id();
        }
        let (key, version) = (store.kept_key(&head.id), Head::<G::Setup>::VERSION);
        outcome = outcome.and(storage::write(&key, head.encode(), version));
        added += 1;
    }
    changes::report_import(G::KEY);
    outcome.map(|()| added)
}

/// Every stored game, in its longest copy.
fn stored<G: StoredGame>() -> Result<Vec<Attempt<G>>, StorageError> {
    // Loading takes a record that it can't get at for one that is not there.
    for key in storage::keys(G::KEY) {
        match storage::read(&key) {
            Ok(_) | Err(StorageError::Unreadable) => {}
            Err(error) => return Err(error),
        }
    }
    let snapshot = GameStore::new(G::KEY).load::<G>();
    let mut games: Vec<Attempt<G>> = Vec::new();
    let latest = snapshot.in_play.into_iter().chain(snapshot.replaced);
    for game in latest.chain(snapshot.kept) {
        match games.iter_mut().find(|other| other.id() == game.id()) {
            Some(other) if !other.extends(&game) => *other = game,
            Some(_) => {}
            None => games.push(game),
        }
    }
    Ok(games)
}
