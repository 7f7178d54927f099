//! The ways that one game gives way to another.

use super::{Arrival, Attempt, Game, Outcome, Session, Write, attempt::Pause};
use crate::{Random, history::Millis};

impl<G: Game> Session<G> {
    pub(super) fn start(&mut self, game: G, is_undoable: bool) {
        let mut next = Attempt::new(new_id(&mut self.random), game, 0);
        next.notes.undoable = is_undoable;
        self.inherit_marks(&next);
        self.displace(next, Arrival::Started);
    }

    pub(super) fn restart(&mut self) {
        if self.current.has_begun() {
            let mut next = Attempt::new(new_id(&mut self.random), self.current.game.restarted(), 0);
            next.notes.puzzle.clone_from(&self.current.notes.puzzle);
            next.notes.undoable = true;
            self.displace(next, Arrival::Restarted);
        }
    }

    pub(super) fn go_to(&mut self, game: G) {
        let place = game.place();
        let own = self.own_game(|other| *other == place);
        // A link to the ordered board has no game to carry on with.
        match own.filter(|own| own.is_open() && game.counts()) {
            Some(own) => self.resume(&own.id.clone()),
            None => self.start(game, false),
        }
    }

    pub(super) fn load(&mut self, game: G, clock: Millis) {
        let mut next = Attempt::new(new_id(&mut self.random), game, clock);
        let start = next.game.start_text();
        let is_saved_from = |game: &Attempt<G>| {
            game.is_under_way() && game.game.start_text() == start && game.extends(&next)
        };
        let goes_back = is_saved_from(&self.current);
        let is_same = |game: &&Attempt<G>| {
            game.steps == next.steps && is_saved_from(game) && !next.game.is_helped()
        };
        let same = self.all().find(is_same).map(|same| same.id.clone());
        if let Some(id) = same {
            if let Some(waiting) = self.take_waiting(&id) {
                self.displace(waiting, Arrival::Loaded);
            }
            return;
        }
        next.notes.loaded = true;
        next.notes.reported = next.steps;
        self.inherit_marks(&next);
        self.adopt_marks(&next);
        self.swap(next, Arrival::Loaded);
        // Going back to a save is not giving up, unless the player then turns to something else.
        if !goes_back {
            self.report_abandoned();
        }
        self.enforce_limits();
    }

    pub(super) fn resume(&mut self, id: &str) {
        if let Some(mut next) = self.take_waiting(id) {
            next.unpause(self.now.monotonic);
            next.notes.undoable = false;
            self.displace(next, Arrival::Resumed);
        }
    }

    pub(super) fn take_back(&mut self) {
        if let Some(id) = self.replaced().map(|game| game.id.clone()) {
            self.resume(&id);
        }
    }

    pub(super) fn take_waiting(&mut self, id: &str) -> Option<Attempt<G>> {
        let index = self.waiting.iter().position(|game| game.id == id)?;
        Some(self.waiting.remove(index))
    }

    /// A timestamp later than any game's, whatever has been done to the system's clock.
    pub(super) fn next_timestamp(&self) -> u64 {
        let later = self.all().map(|game| game.notes.touched.saturating_add(1));
        later.fold(self.now.timestamp, u64::max)
    }

    fn displace(&mut self, next: Attempt<G>, arrival: Arrival) {
        self.swap(next, arrival);
        self.report_abandoned();
        self.enforce_limits();
    }

    /// The one way onto the board. The game that leaves it is kept.
    fn swap(&mut self, mut next: Attempt<G>, arrival: Arrival) {
        self.keep_game_in_play();
        next.notes.replaced = self.worth_taking_back();
        next.notes.superseded = false;
        self.current.stop(Pause::Paused, self.now.monotonic);
        self.current.notes.touched = self.next_timestamp();
        next.notes.touched = self.next_timestamp();

        let left = std::mem::replace(&mut self.current, next);
        self.write(Write::Keep(left.id.clone()));
        self.unreported.push(left.id.clone());
        self.waiting.push(left);
        for index in 0..self.waiting.len() {
            let game = &mut self.waiting[index];
            if game.place == self.current.place && !game.notes.superseded {
                game.notes.superseded = true;
                let id = game.id.clone();
                self.write(Write::Keep(id));
            }
        }
        self.stored.is_kept = false;
        self.note_arrival(arrival);
        // At once, or the game that has left would be read back as another tab's game in play.
        self.store_in_play();
    }

    /// A second shuffle, or a look through several saves, must not hide the game that was played.
    fn worth_taking_back(&self) -> Option<String> {
        let worth = |game: &&Attempt<G>| game.has_begun() && !game.is_just_loaded();
        let left = Some(&self.current).filter(|left| left.is_open());
        let best = self.replaced().into_iter().chain(left).max_by_key(worth);
        best.map(|game| game.id.clone())
    }

    fn report_abandoned(&mut self) {
        for id in std::mem::take(&mut self.unreported) {
            let left = self.waiting.iter_mut().find(|game| game.id == id);
            if let Some(left) = left.filter(|it| it.is_open() && it.notes.reported < it.steps) {
                left.notes.reported = left.steps;
                left.notes.loaded = false;
                self.write(Write::Keep(id.clone()));
                self.outcomes.push(Outcome::Abandoned(id));
            }
        }
    }
}

/// A name that no other tab or device will choose.
pub(super) fn new_id(random: &mut Random) -> String {
    let digits = (0..12).filter_map(|_| char::from_digit(random.below(36) as u32, 36));
    digits.collect()
}
