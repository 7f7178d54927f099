//! The game on the board, the games that wait, and the one way to change them.

use super::{
    Arrival, Attempt, Game, Intent, LocalTime, Now, Outcome, Phase, Place, PuzzleMarks, Write,
    attempt::Pause,
};
use crate::{Random, history::Action};

/// A daily puzzle that was begun on its day may be won until this hour of the next.
const DAILY_GRACE_HOUR: u32 = 4;

/// One tab's games of one puzzle.
#[derive(Clone)]
pub struct Session<G: Game> {
    pub(super) current: Attempt<G>,
    /// Every other game that is stored, whichever tab it is from.
    pub(super) waiting: Vec<Attempt<G>>,
    pub(super) marks: Vec<PuzzleMarks>,
    pub(super) stored: StoredState,
    /// Whether the game on the board has been played since it came there.
    pub(super) has_played: bool,
    /// The ids of displaced games that are still to be reported as abandoned.
    pub(super) unreported: Vec<String>,
    pub(super) random: Random,
    /// Those of the intent in hand.
    pub(super) now: Now,
    pub(super) outcomes: Vec<Outcome<G::Move>>,
}

/// How storage stands to the session.
#[derive(Clone, Default)]
pub(super) struct StoredState {
    /// The id of the game that is stored as the one in play.
    pub in_play: Option<String>,
    /// The game on the board has changed since it was stored as the one in play.
    pub is_changed: bool,
    /// The game on the board is kept as it stands.
    pub is_kept: bool,
}

impl<G: Game> Session<G> {
    /// Carries the intent out. One that is not possible now has no outcome.
    pub fn apply(&mut self, intent: Intent<G>, now: Now) -> Vec<Outcome<G::Move>> {
        self.now = now;
        match intent {
            Intent::Move(played) => self.step(Action::Move(played)),
            Intent::Undo if self.undo_takes_back() => self.take_back(),
            Intent::Undo => self.step(Action::Undo),
            Intent::Redo => self.step(Action::Redo),
            Intent::Help => self.mark_help(),
            Intent::Review(game) => self.mark_review(&game),
            Intent::TogglePause => self.toggle_pause(),
            Intent::Hold => self.stop(Pause::Held),
            Intent::Release if self.current.is_held() => self.current.unpause(now.monotonic),
            Intent::Release => {}
            Intent::Leave => self.stop(Pause::Paused),
            Intent::Restart => self.restart(),
            Intent::Start(game) => self.start(game, true),
            Intent::Open(game) => self.go_to(game),
            Intent::Load(game, clock) => self.load(game, clock),
            Intent::Resume(id) => self.resume(&id),
            Intent::TakeBack => self.take_back(),
            Intent::Sync(snapshot) => self.sync(*snapshot),
            Intent::Save { is_closing } => self.save(is_closing),
        }
        std::mem::take(&mut self.outcomes)
    }

    /// The game on the board.
    pub fn current(&self) -> &Attempt<G> {
        &self.current
    }

    /// The game of this id, on the board or waiting.
    pub fn find(&self, id: &str) -> Option<&Attempt<G>> {
        self.all().find(|attempt| attempt.id == id)
    }

    /// The game that was last played in a place, won or not.
    pub fn own_game(&self, place: impl Fn(&Place) -> bool) -> Option<&Attempt<G>> {
        if place(&self.current.place) {
            return Some(&self.current);
        }
        let there = self.waiting.iter().filter(|game| place(&game.place));
        there
            .filter(|game| !game.notes.superseded)
            .max_by_key(|game| game.notes.touched)
    }

    /// The game that [`Intent::TakeBack`] returns to.
    pub fn replaced(&self) -> Option<&Attempt<G>> {
        let replaced = self.find(self.current.notes.replaced.as_ref()?);
        replaced.filter(|game| game.is_open() && game.id != self.current.id)
    }

    /// Whether [`Intent::Undo`] would do anything.
    pub fn can_undo(&self) -> bool {
        self.current.allows(Action::Undo) || self.undo_takes_back()
    }

    /// The marks of the puzzle of this name.
    pub fn marks(&self, puzzle: &str) -> Option<&PuzzleMarks> {
        self.marks.iter().find(|marks| marks.puzzle == puzzle)
    }

    /// Whether the attempt's puzzle has had help, which a waiting game's log may not show yet.
    pub fn is_helped(&self, attempt: &Attempt<G>) -> bool {
        let marks = self.marks(&attempt.notes.puzzle);
        attempt.game.is_helped() || marks.is_some_and(|marks| marks.helped)
    }

    /// Whether an [`Intent::Save`] is due.
    pub fn is_unsaved(&self) -> bool {
        self.stored.is_changed
    }

    /// Whether the game on the board is a daily puzzle whose win, at this time, would count.
    pub fn is_on_time(&self, local: LocalTime) -> bool {
        self.current.game.day().is_some_and(|day| {
            let begun = self
                .marks(&self.current.notes.puzzle)
                .and_then(|it| it.begun);
            let is_night = local.day.previous() == Some(day) && local.hour < DAILY_GRACE_HOUR;
            local.day <= day || (is_night && begun.is_some_and(|begun| begun <= day))
        })
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Attempt<G>> {
        std::iter::once(&self.current).chain(&self.waiting)
    }

    pub(super) fn write(&mut self, write: Write) {
        let outcome = Outcome::Write(write);
        if !self.outcomes.contains(&outcome) {
            self.outcomes.push(outcome);
        }
    }

    pub(super) fn note_change(&mut self) {
        self.stored.is_changed = true;
        self.stored.is_kept = false;
    }

    pub(super) fn note_arrival(&mut self, arrival: Arrival) {
        self.has_played = false;
        self.apply_marks();
        self.outcomes.push(Outcome::Arrived(arrival));
    }

    fn undo_takes_back(&self) -> bool {
        self.current.notes.undoable
            && !self.current.has_begun()
            && self.replaced().is_some_and(Attempt::has_begun)
    }

    fn step(&mut self, action: Action<G::Move>) {
        let Some(change) = self.current.step(action, self.now.monotonic) else {
            return;
        };
        self.note_change();
        if !std::mem::replace(&mut self.has_played, true) {
            self.mark_try();
        }
        if self.current.game.is_won() {
            self.mark_win();
            self.outcomes.push(Outcome::Won(change));
            if self
                .replaced()
                .is_some_and(|game| game.place == self.current.place)
            {
                self.current.notes.replaced = None;
            }
        } else {
            self.outcomes.push(Outcome::Moved(change));
        }
    }

    fn stop(&mut self, pause: Pause) {
        if self.current.stop(pause, self.now.monotonic) {
            self.note_change();
        }
    }

    fn toggle_pause(&mut self) {
        match self.current.phase() {
            Phase::Paused => {
                self.current.unpause(self.now.monotonic);
                self.outcomes.push(Outcome::Resumed);
            }
            Phase::Ready | Phase::Running if G::HAS_CLOCK => {
                self.current.pause(self.now.monotonic);
                self.note_change();
                self.outcomes.push(Outcome::Paused);
            }
            _ => {}
        }
    }
}
