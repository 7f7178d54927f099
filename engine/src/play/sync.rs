//! Keeping a session and storage in step, while other tabs write there too.

use super::{
    Arrival, Attempt, Game, Now, Outcome, PuzzleMarks, Session, Write, changeover::new_id,
    session::StoredState,
};
use crate::Random;

/// All that is stored of one puzzle's games.
#[derive(Clone)]
pub struct Snapshot<G> {
    /// The game that was last played, in any tab. It may be among the kept ones too.
    pub in_play: Option<Attempt<G>>,
    /// The game that it replaced, where a release without kept games has stored one. Once the
    /// outcomes are written, it is among the kept ones.
    pub replaced: Option<Attempt<G>>,
    /// The games that were displaced, or whose tabs were left.
    pub kept: Vec<Attempt<G>>,
    /// Those of every puzzle that has any.
    pub marks: Vec<PuzzleMarks>,
}

impl<G> Default for Snapshot<G> {
    fn default() -> Self {
        Self {
            in_play: None,
            replaced: None,
            kept: Vec::new(),
            marks: Vec::new(),
        }
    }
}

impl<G: Game> Session<G> {
    /// Opens on the game of the `wanted` id, or else the one in play, or else on `first`.
    pub fn open(
        snapshot: Snapshot<G>,
        wanted: Option<&str>,
        first: G,
        mut random: Random,
    ) -> (Self, Vec<Outcome<G::Move>>) {
        let mut session = Self {
            current: Attempt::new(new_id(&mut random), first, 0),
            waiting: Vec::new(),
            marks: Vec::new(),
            stored: StoredState::default(),
            has_played: false,
            unreported: Vec::new(),
            random,
            now: Now::default(),
            outcomes: Vec::new(),
        };
        session.read(snapshot);
        let in_play = session.stored.in_play.clone();
        let mut ids = wanted.into_iter().chain(in_play.as_deref());
        if let Some(opening) = ids.find_map(|id| session.take_waiting(id)) {
            session.current = opening;
        }
        session.apply_marks();
        let outcomes = std::mem::take(&mut session.outcomes);
        (session, outcomes)
    }

    pub(super) fn sync(&mut self, snapshot: Snapshot<G>) {
        self.read(snapshot);
        self.stored.is_kept = false;
        if let Some(theirs) = self.take_waiting(&self.current.id.clone()) {
            if self.current.extends(&theirs) {
                // So that this copy is the later one, when it is next stored.
                self.current.notes.touched = self.current.notes.touched.max(theirs.notes.touched);
            } else if theirs.extends(&self.current) {
                self.current = theirs;
                self.stored.is_changed = false;
                self.note_arrival(Arrival::Followed);
            } else {
                // The two tabs have played on differently, so each now has a game of its own.
                self.waiting.push(theirs);
                self.current.id = new_id(&mut self.random);
                self.note_change();
                self.mark_try();
            }
        }
        self.apply_marks();
    }

    pub(super) fn save(&mut self, is_closing: bool) {
        let is_in_play = self.stored.in_play.as_ref() == Some(&self.current.id);
        // The next visit should open on the game that was last on a screen.
        let reclaims = is_closing && !is_in_play && self.current.is_under_way();
        let takes_over = !is_in_play && (self.stored.is_changed || reclaims);
        if takes_over {
            self.keep_game_in_play();
            self.current.notes.superseded = false;
            self.enforce_limits();
        }
        if takes_over || (is_closing && !self.stored.is_kept && self.current.game.counts()) {
            self.current.notes.touched = self.next_timestamp();
        }
        if self.stored.is_changed || takes_over {
            self.store_in_play();
        }
        if is_closing && !std::mem::replace(&mut self.stored.is_kept, true) {
            self.write(Write::Keep(self.current.id.clone()));
        }
    }

    pub(super) fn store_in_play(&mut self) {
        self.write(Write::InPlay);
        self.stored.in_play = Some(self.current.id.clone());
        self.stored.is_changed = false;
    }

    /// Keeps another tab's game, which is about to lose its place as the one in play.
    pub(super) fn keep_game_in_play(&mut self) {
        let touched = self.next_timestamp();
        let Some(id) = self.stored.in_play.take() else {
            return;
        };
        if let Some(theirs) = self.waiting.iter_mut().find(|game| game.id == id) {
            theirs.notes.touched = touched;
            self.write(Write::Keep(id));
        }
    }

    /// Every write is made at once, so storage has all that the session knew but the latest moves.
    fn read(&mut self, snapshot: Snapshot<G>) {
        let Snapshot {
            mut in_play,
            mut replaced,
            mut kept,
            marks,
        } = snapshot;
        for game in in_play.iter_mut().chain(&mut replaced) {
            self.recognise(game, &kept);
        }
        self.marks = marks;
        self.waiting.clear();
        self.stored.in_play = in_play.as_ref().map(|game| game.id.clone());
        if let Some(game) = in_play.as_mut().filter(|game| game.is_legacy) {
            game.notes.replaced = replaced.as_ref().map(|replaced| replaced.id.clone());
            game.notes.undoable = true;
        }
        kept.extend(replaced.map(|mut game| {
            game.notes.reported = game.steps;
            game.notes.superseded = in_play
                .as_ref()
                .is_some_and(|next| next.place == game.place);
            game
        }));
        for game in in_play.into_iter().chain(kept) {
            self.admit(game);
        }
    }

    /// A tab that runs the first release stores a shuffle without the name of its puzzle.
    fn recognise(&self, game: &mut Attempt<G>, kept: &[Attempt<G>]) {
        if !game.is_legacy || !game.game.is_shuffled() {
            return;
        }
        let start = game.game.start_text();
        let known = self.all().chain(kept);
        let alike = known.filter(|it| it.game.is_shuffled() && it.game.start_text() == start);
        if let Some(known) = alike.max_by_key(|it| (it.id == game.id, it.notes.touched)) {
            game.notes.puzzle.clone_from(&known.notes.puzzle);
        }
    }

    /// Of two copies of a game the longer stands. If they have parted, both do.
    fn admit(&mut self, mut game: Attempt<G>) {
        let is_legacy = std::mem::take(&mut game.is_legacy);
        match self.take_waiting(&game.id) {
            Some(mut other) if other.extends(&game) => {
                // The copy that was stored later has the notes and the clock to go by.
                let is_later = game.notes.touched > other.notes.touched || other.notes.touched == 0;
                if !is_later || game.steps < other.steps {
                    if is_later {
                        other.notes = game.notes;
                    }
                    game = other;
                }
            }
            Some(other) if !game.extends(&other) => {
                self.waiting.push(other);
                let old_id = std::mem::replace(&mut game.id, new_id(&mut self.random));
                self.write(Write::Keep(game.id.clone()));
                self.write(Write::Forget(old_id));
                self.adopt_marks(&game);
            }
            _ => {}
        }
        if is_legacy {
            self.adopt_marks(&game);
            self.write(Write::Keep(game.id.clone()));
        }
        self.waiting.push(game);
    }
}
