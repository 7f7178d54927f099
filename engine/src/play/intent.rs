//! What goes into a session, and what comes out.

use super::{Game, Snapshot};
use crate::{
    Day,
    history::{Change, Millis},
};

/// Something that the player does, or that happens to their tab.
#[derive(Clone)]
#[non_exhaustive]
pub enum Intent<G: Game> {
    /// Makes a move.
    Move(G::Move),
    /// Takes a move back or, before the first, the shuffle or restart that led here.
    Undo,
    /// Makes an undone move again.
    Redo,
    /// A hint or a solution is on show.
    Help,
    /// The review of this game is on show, which is help unless the game was won.
    Review(G),
    /// Pauses, or resumes.
    TogglePause,
    /// Something covers the board: stops a running clock until [`Release`](Self::Release).
    Hold,
    /// Ends a hold. It does not end a pause.
    Release,
    /// The board is out of sight: pauses a running clock.
    Leave,
    /// Starts the same puzzle again.
    Restart,
    /// Starts this game.
    Start(G),
    /// Goes to this game's place, and starts it unless the place has a game to carry on with.
    Open(G),
    /// Takes up a saved game, paused at this reading of its clock.
    Load(G, Millis),
    /// Carries on with the game of this id.
    Resume(String),
    /// Returns to the game that this one replaced.
    TakeBack,
    /// Another tab has written, and this is what is stored now. It must come before any other
    /// intent that follows such a write.
    Sync(Box<Snapshot<G>>),
    /// It is time to store the moves that were made.
    Save {
        /// The tab may not be heard from again.
        is_closing: bool,
    },
}

/// What an intent has led to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome<M> {
    /// A move was made or taken back, and did not win.
    Moved(Change<M>),
    /// This move won the game.
    Won(Change<M>),
    /// The player paused.
    Paused,
    /// The player resumed.
    Resumed,
    /// Another game is on the board.
    Arrived(Arrival),
    /// The game of this id was left unfinished, with moves that no earlier outcome has reported.
    Abandoned(String),
    /// Storage must change, before the next intent.
    Write(Write),
}

/// How a game came to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Arrival {
    /// It is new.
    Started,
    /// It is the last one's puzzle again.
    Restarted,
    /// It comes from a save.
    Loaded,
    /// It was waiting.
    Resumed,
    /// It is the same game, as far as another tab has played it.
    Followed,
}

/// A change to storage, which holds one game *in play*, any number of *kept* ones, and marks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Write {
    /// Store the game on the board as the one in play.
    InPlay,
    /// Keep the game of this id.
    Keep(String),
    /// Delete the kept game of this id.
    Forget(String),
    /// Store the marks of this puzzle.
    Marks(String),
    /// Delete the marks of this puzzle.
    ForgetMarks(String),
}

/// The time, by each of the clocks that the rules ask.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Now {
    /// Milliseconds on a clock that is never set.
    pub monotonic: f64,
    /// Milliseconds since 1970.
    pub timestamp: u64,
    /// Where the player is.
    pub local: LocalTime,
}

/// A date and an hour where the player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalTime {
    /// The date.
    pub day: Day,
    /// From 0 to 23.
    pub hour: u32,
}

impl Default for LocalTime {
    fn default() -> Self {
        Self {
            day: Day::EPOCH,
            hour: 0,
        }
    }
}
