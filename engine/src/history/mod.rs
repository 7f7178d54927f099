//! A game of either puzzle: its start and an append-only log of timed events.

mod clock;
mod log;

pub use clock::{Clock, exact_time, whole_seconds};
pub(crate) use log::replay as replay_log;
pub use log::{LogError, read_log, write_log};

/// A time on a game's own clock, in milliseconds.
pub type Millis = u32;

/// What a puzzle supplies to have a [`History`].
pub trait Position: Clone {
    /// What a player does in one turn.
    type Move: MoveCode + Copy + PartialEq + std::fmt::Debug;
    /// What it takes to reverse one move.
    type Undo: Clone + std::fmt::Debug;

    /// Makes the move, or changes nothing and returns `None` if it is illegal.
    fn play(&mut self, played: Self::Move) -> Option<Self::Undo>;

    /// Reverses the latest move.
    fn take_back(&mut self, undo: Self::Undo);
}

/// How a move is spelled in a log: a capital letter, then any letters and digits.
pub trait MoveCode: Sized {
    /// Appends the spelling.
    fn write_code(&self, text: &mut String);

    /// Reads the spelling.
    fn from_code(code: &str) -> Option<Self>;
}

/// Something that a player does to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action<M> {
    /// Makes a move, and forgets what could have been redone.
    Move(M),
    /// Takes the latest move back.
    Undo,
    /// Makes the latest undone move again.
    Redo,
    /// Stops the clock.
    Pause,
    /// Asks a solver.
    Help,
}

/// An action and its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event<M> {
    /// The reading of the game's clock.
    pub at: Millis,
    /// What was done.
    pub action: Action<M>,
}

/// What an accepted action did to the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change<M> {
    /// The move was made, or made again.
    Played(M),
    /// The move was reversed.
    TakenBack(M),
    /// The position stands; only a mark was set.
    Marked,
}

/// What has happened at least once in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// The clock was stopped.
    pub paused: bool,
    /// A solver was asked.
    pub helped: bool,
    /// A move was taken back.
    pub undone: bool,
}

/// A start, a log, and all that follows from them, kept up to date in constant time per event.
#[derive(Clone, Debug)]
pub struct History<P: Position> {
    start: P,
    current: P,
    events: Vec<Event<P::Move>>,
    done: Vec<(P::Move, P::Undo)>,
    undone: Vec<P::Move>,
    marks: Marks,
}

impl<P: Position> History<P> {
    /// A game in which nothing has happened yet.
    pub fn new(start: P) -> Self {
        Self {
            current: start.clone(),
            start,
            events: Vec::new(),
            done: Vec::new(),
            undone: Vec::new(),
            marks: Marks::default(),
        }
    }

    /// Rebuilds a game by playing its log, and refuses a log that can't have been played.
    pub fn replay(start: P, log: &str) -> Result<Self, LogError> {
        let mut history = Self::new(start);
        log::replay(log, |event| history.apply(event).is_some())?;
        Ok(history)
    }

    /// Carries the event out and logs it, or returns `None` if it is not possible now.
    pub fn apply(&mut self, event: Event<P::Move>) -> Option<Change<P::Move>> {
        let change = match event.action {
            Action::Move(played) => {
                self.play(played)?;
                self.undone.clear();
                Change::Played(played)
            }
            Action::Redo => {
                let played = *self.undone.last()?;
                self.play(played)?;
                self.undone.pop();
                Change::Played(played)
            }
            Action::Undo => {
                let (played, undo) = self.done.pop()?;
                self.current.take_back(undo);
                self.undone.push(played);
                self.marks.undone = true;
                Change::TakenBack(played)
            }
            Action::Pause => {
                self.marks.paused = true;
                Change::Marked
            }
            Action::Help => {
                self.marks.helped = true;
                Change::Marked
            }
        };
        // Input events can arrive out of order; a log never runs backward.
        let at = event.at.max(self.last_time());
        self.events.push(Event { at, ..event });
        Some(change)
    }

    fn play(&mut self, played: P::Move) -> Option<()> {
        let undo = self.current.play(played)?;
        self.done.push((played, undo));
        Some(())
    }

    /// Where the game began.
    pub fn start(&self) -> &P {
        &self.start
    }

    /// Where the game stands.
    pub fn current(&self) -> &P {
        &self.current
    }

    /// The whole log.
    pub fn events(&self) -> &[Event<P::Move>] {
        &self.events
    }

    /// The moves that lead from the start to the current position, undone ones left out.
    pub fn line(&self) -> impl ExactSizeIterator<Item = P::Move> + DoubleEndedIterator {
        self.done.iter().map(|(played, _)| *played)
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    /// Whether there is a move to make again.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Whether any move was ever made, undone or not.
    pub fn has_begun(&self) -> bool {
        self.can_undo() || self.can_redo()
    }

    /// What has happened at least once.
    pub fn marks(&self) -> Marks {
        self.marks
    }

    /// The time of the latest event.
    pub fn last_time(&self) -> Millis {
        self.events.last().map_or(0, |event| event.at)
    }
}
