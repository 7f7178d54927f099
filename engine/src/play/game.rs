//! What a puzzle supplies to be played in a session.

use std::fmt;

use serde::{Serialize, de::DeserializeOwned};

use crate::{
    Day,
    history::{Action, Change, Event, Millis, MoveCode},
    text::digest,
};

/// One game of a puzzle: a start and a log.
pub trait Game: Clone {
    /// What a player does in one turn.
    type Move: MoveCode + Copy + PartialEq + fmt::Debug;
    /// All that is stored of it but the log.
    type Setup: Serialize + DeserializeOwned;

    /// Whether it has a clock, and so can be paused.
    const HAS_CLOCK: bool;

    /// What to store beside the log, at this reading of the clock.
    fn setup(&self, clock: Millis) -> Self::Setup;
    /// The game and the reading of its clock, unless the log can't have been played.
    fn replay(setup: Self::Setup, log: &str) -> Option<(Self, Millis)>;
    /// The same puzzle before its first move.
    fn restarted(&self) -> Self;

    /// The whole log.
    fn events(&self) -> &[Event<Self::Move>];
    /// Whether the action is possible now.
    fn allows(&self, action: Action<Self::Move>) -> bool;
    /// Carries the event out, or returns `None` if it is not possible now.
    fn apply(&mut self, event: Event<Self::Move>) -> Option<Change<Self::Move>>;

    /// Whether it can be won. Slide's ordered board is only something to play with.
    fn counts(&self) -> bool;
    /// Whether it is won.
    fn is_won(&self) -> bool;
    /// The count of moves that the player sees.
    fn moves(&self) -> usize;
    /// Whether its log shows help.
    fn is_helped(&self) -> bool;

    /// Where it is played.
    fn place(&self) -> Place;
    /// The day whose puzzle it is.
    fn day(&self) -> Option<Day>;
    /// The starting position. Games that agree in it are one puzzle, unless they were shuffled.
    /// Stored marks are named after it, so it must never be spelled another way.
    fn start_text(&self) -> String;

    /// Whether it was dealt at random, and so is a new puzzle whatever its position.
    fn is_shuffled(&self) -> bool {
        false
    }

    /// Whether `other` was set up from a position of this game, so that one is practice for both.
    fn leads_to(&self, _other: &Self) -> bool {
        false
    }

    /// Whether it matters who tried the puzzle first, or when.
    fn counts_tries(&self) -> bool;

    /// Notes that the puzzle was tried in another game.
    fn mark_repeated(&mut self) {}

    /// Whether a win takes the helped mark off the puzzle.
    fn win_ends_help(&self) -> bool {
        false
    }
}

/// Something that keeps a game of its own: free play, a day's puzzle, a link or a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place(String);

impl Place {
    /// Slide's shuffles, and Paint's Endless.
    pub fn free() -> Self {
        Self("free".to_owned())
    }

    /// That day's puzzle.
    pub fn daily(day: Day) -> Self {
        Self(format!("daily-{day}"))
    }

    pub(super) fn named_after(text: &str) -> Self {
        Self(digest(text))
    }

    /// A word that no other place has.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}
