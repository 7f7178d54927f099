//! One go at a puzzle: a game with its id, its clock and what the session notes about it.

use serde::{Deserialize, Serialize};

use super::{Game, Place};
use crate::{
    history::{Action, Change, Clock, Event},
    text::digest,
};

/// Starts the name of a puzzle that no link or level can lead to again.
pub(super) const SHUFFLE_PREFIX: &str = "shuffle-";

/// A game as it is played on this device.
#[derive(Clone, Debug)]
pub struct Attempt<G> {
    pub(super) id: String,
    pub(super) game: G,
    pub(super) notes: Notes,
    pub(super) place: Place,
    /// How many moves, undos and redos the log has.
    pub(super) steps: usize,
    /// It was stored without notes, so its marks are only in its log.
    pub(super) is_legacy: bool,
    clock: Clock,
    pause: Pause,
}

/// What a session stores with a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    /// The name that its marks go by.
    pub(super) puzzle: String,
    /// When it last came to the board or left it, in milliseconds since 1970.
    pub(super) touched: u64,
    /// The id of the game that Take back returns to.
    pub(super) replaced: Option<String>,
    /// Whether Undo returns there too.
    pub(super) undoable: bool,
    /// Its place has gone on to another game.
    pub(super) superseded: bool,
    pub(super) loaded: bool,
    /// How many steps it had when it was loaded, or last reported as abandoned.
    pub(super) reported: usize,
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Slide's ordered board: tiles move, and nothing counts.
    Idle,
    /// Waiting for the first move.
    Ready,
    /// Under way.
    Running,
    /// The clock is stopped, and the board hidden.
    Paused,
    /// Over.
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pause {
    None,
    /// It ends by itself.
    Held,
    Paused,
}

impl<G: Game> Attempt<G> {
    /// Takes a game up at a reading of its clock, paused if it is under way.
    pub(super) fn new(id: String, game: G, elapsed: u32) -> Self {
        let puzzle = match game.is_shuffled() {
            true => format!("{SHUFFLE_PREFIX}{id}"),
            false => digest(&game.start_text()),
        };
        let logged = game.events().last().map_or(0, |event| event.at);
        let mut attempt = Self {
            id,
            notes: Notes {
                puzzle,
                ..Notes::default()
            },
            place: game.place(),
            steps: steps_of(&game).count(),
            is_legacy: false,
            clock: Clock::stopped_at(logged),
            pause: Pause::None,
            game,
        };
        if G::HAS_CLOCK && attempt.is_under_way() {
            attempt.clock = Clock::stopped_at(elapsed.max(logged));
            attempt.pause = Pause::Paused;
            let is_pause = |event: &Event<_>| event.action == Action::Pause;
            if !attempt.game.events().iter().any(is_pause) {
                attempt.log(Action::Pause, 0.0);
            }
        }
        attempt
    }

    /// Rebuilds a stored game, unless its log can't have been played.
    pub fn restore(id: String, setup: G::Setup, notes: Option<Notes>, log: &str) -> Option<Self> {
        let (game, elapsed) = G::replay(setup, log)?;
        let mut attempt = Self::new(id, game, elapsed);
        attempt.is_legacy = notes.is_none();
        // Without notes, only its start ties a restart to the shuffle that it repeats.
        attempt.notes = notes.unwrap_or_else(|| Notes {
            puzzle: digest(&attempt.game.start_text()),
            ..Notes::default()
        });
        Some(attempt)
    }

    /// Twelve digits and small letters. It stays the same for as long as the log only grows.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The start and the log.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// To be stored, and handed to [`restore`](Self::restore).
    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// Where it is played.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// Its clock, which runs on [`Now::monotonic`](super::Now::monotonic).
    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// Where it stands.
    pub fn phase(&self) -> Phase {
        if self.pause != Pause::None {
            Phase::Paused
        } else if self.game.is_won() {
            Phase::Won
        } else if !self.game.counts() {
            Phase::Idle
        } else if self.has_begun() {
            Phase::Running
        } else {
            Phase::Ready
        }
    }

    /// Whether any move was ever made, undone or not.
    pub fn has_begun(&self) -> bool {
        self.steps > 0
    }

    /// Whether it comes from a save, and has not been played since.
    pub fn is_just_loaded(&self) -> bool {
        self.notes.loaded && self.notes.reported == self.steps
    }

    /// Whether the action is possible now.
    pub fn allows(&self, action: Action<G::Move>) -> bool {
        self.pause == Pause::None && self.game.allows(action)
    }

    pub(super) fn is_open(&self) -> bool {
        self.game.counts() && !self.game.is_won()
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.is_open() && self.has_begun()
    }

    /// Makes a move, an undo or a redo. The first starts the clock, and a win stops it.
    pub(super) fn step(&mut self, action: Action<G::Move>, now: f64) -> Option<Change<G::Move>> {
        if !self.allows(action) {
            return None;
        }
        let change = self.log(action, now)?;
        self.steps += 1;
        if self.game.is_won() {
            self.clock = Clock::stopped_at(self.game.events().last().map_or(0, |last| last.at));
        }
        self.unpause(now);
        Some(change)
    }

    pub(super) fn log(&mut self, action: Action<G::Move>, now: f64) -> Option<Change<G::Move>> {
        let at = self.clock.reading(now);
        self.game.apply(Event { at, action })
    }

    /// Stops a running clock, and returns whether there was one. A hold can become a pause.
    pub(super) fn stop(&mut self, pause: Pause, now: f64) -> bool {
        let was_running = self.clock.is_running();
        if was_running {
            self.log(Action::Pause, now);
            self.clock.stop(now);
        }
        if was_running || self.pause == Pause::Held {
            self.pause = pause;
        }
        was_running
    }

    /// Hides the board even before the first move.
    pub(super) fn pause(&mut self, now: f64) {
        self.stop(Pause::Paused, now);
        self.pause = Pause::Paused;
    }

    pub(super) fn is_held(&self) -> bool {
        self.pause == Pause::Held
    }

    pub(super) fn unpause(&mut self, now: f64) {
        self.pause = Pause::None;
        if G::HAS_CLOCK && self.is_under_way() {
            self.clock.start(now);
        }
    }

    /// Whether the other's moves are the first of this one's, or all of them.
    pub fn extends(&self, other: &Self) -> bool {
        let mut ours = steps_of(&self.game);
        steps_of(&other.game).all(|theirs| ours.next() == Some(theirs))
    }
}

/// Pauses and help are left out, since two tabs log them differently for one game.
fn steps_of<G: Game>(game: &G) -> impl Iterator<Item = &Event<G::Move>> {
    let events = game.events().iter();
    events.filter(|event| !matches!(event.action, Action::Pause | Action::Help))
}
