//! One puzzle's session in one signal, and the one way in for an intent.

use std::{sync::Arc, time::Duration};

use leptos::prelude::*;
use tilework_engine::play::{Arrival, Attempt, Intent, Now, Outcome, Phase, Session};

use super::{
    navigation::EntryNote,
    store::{GameStore, StoredGame},
};
use crate::{
    platform::{
        changes::{self, Source},
        lasting::Lasting,
        page, random, time,
    },
    route::Route,
    text::t,
    ui::Services,
};

/// Many moves make one save, off the path of any of them.
const SAVE_DELAY: Duration = Duration::from_millis(250);
/// Many of another tab's writes make one reading.
const SYNC_DELAY: Duration = Duration::from_millis(300);

type Handler<M> = Arc<dyn Fn(&Outcome<M>) + Send + Sync>;

pub struct Games<G: StoredGame> {
    pub phase: Lasting<Memo<Phase>>,
    /// The id of the game on the board.
    pub id: Lasting<Memo<String>>,
    services: Services,
    session: Lasting<RwSignal<Session<G>>>,
    store: StoredValue<GameStore>,
    handlers: StoredValue<Vec<Handler<G::Move>>>,
    is_save_due: StoredValue<bool>,
    /// Another tab has written since storage was last read.
    is_stale: StoredValue<bool>,
}

impl<G: StoredGame> Games<G> {
    /// Opens on this tab's own game after a reload, or else the last one played, or else `first`.
    pub fn open(first: G, services: Services) -> Self {
        Self::open_at(G::KEY, first, services)
    }

    /// The same for games that are stored apart, under this key.
    pub fn open_at(key: &'static str, first: G, services: Services) -> Self {
        let mut store = GameStore::new(key);
        let wanted = EntryNote::read().map(|note| note.game);
        let (session, outcomes) =
            Session::open(store.load(), wanted.as_deref(), first, random::generator());
        store.write(&session, &outcomes, 0.0);
        let session = Lasting::signal(session);
        let games = Self {
            phase: Lasting::memo(move |_| session.read().current().phase()),
            id: Lasting::memo(move |_| session.read().current().id().to_owned()),
            services,
            session,
            store: StoredValue::new(store),
            handlers: StoredValue::new(Vec::new()),
            is_save_due: StoredValue::new(false),
            is_stale: StoredValue::new(false),
        };
        // A memo that has never been read has no sources, and tracking it would hear nothing.
        games.id.with_untracked(|_| ());
        games.follow_tabs(key);
        games
    }

    pub fn session<T>(self, read: impl FnOnce(&Session<G>) -> T) -> T {
        read(&self.session.read())
    }

    /// Reads the attempt on the board.
    pub fn current<T>(self, read: impl FnOnce(&Attempt<G>) -> T) -> T {
        read(self.session.read().current())
    }

    /// Reads the game on the board.
    pub fn game<T>(self, read: impl FnOnce(&G) -> T) -> T {
        read(self.session.read().current().game())
    }

    pub fn send(self, intent: Intent<G>) {
        untrack(|| {
            self.catch_up();
            self.apply(intent);
        });
    }

    /// Goes back to the game that was last played in a place, and says whether there is one.
    pub fn return_to(self, place: &str) -> bool {
        self.catch_up();
        let own = self.session(|it| {
            Some(
                it.own_game(|other| other.as_str() == place)?
                    .id()
                    .to_owned(),
            )
        });
        own.map(|id| self.send(Intent::Resume(id))).is_some()
    }

    /// Marks the puzzle as helped whenever help is on show. Asking for it costs nothing.
    pub fn mark_help_when(self, is_shown: Memo<bool>) {
        Effect::new(move || {
            self.id.track();
            if is_shown.get() {
                self.send(Intent::Help);
            }
        });
    }

    /// Takes in what other tabs have stored. Every intent does, so call it only before a choice
    /// that depends on the waiting games.
    pub fn catch_up(self) {
        if std::mem::take(&mut *self.is_stale.write_value()) {
            let snapshot = self.store.write_value().load();
            self.apply(Intent::Sync(Box::new(snapshot)));
        }
    }

    /// Runs `handler` at each visit to a route, with what that entry of the history last showed.
    /// From then on the entry names the game on the board.
    pub fn on_visit(self, handler: impl Fn(Route, Option<EntryNote>) + 'static) {
        let router = self.services.router;
        let section = untrack(|| router.route().section());
        let note = move || {
            if router.route().section() == section {
                self.current(EntryNote::write);
            }
        };
        router.on_visit(move |route| {
            self.catch_up();
            handler(route, EntryNote::read());
            note();
        });
        self.on_outcome(move |outcome| {
            if matches!(outcome, Outcome::Arrived(_)) {
                // After the puzzle's own handlers, which may give the game an entry of its own.
                queue_microtask(move || untrack(note));
            }
        });
    }

    /// Runs after each outcome, until the calling component goes.
    pub fn on_outcome(self, handler: impl Fn(&Outcome<G::Move>) + Send + Sync + 'static) {
        let handler: Handler<G::Move> = Arc::new(handler);
        self.handlers.write_value().push(Arc::clone(&handler));
        on_cleanup(move || {
            self.handlers
                .update_value(|all| all.retain(|other| !Arc::ptr_eq(other, &handler)));
        });
    }

    fn apply(self, intent: Intent<G>) {
        let now = Now {
            monotonic: time::of_input(),
            timestamp: time::timestamp(),
            local: self.services.today.refresh(),
        };
        let is_move = matches!(intent, Intent::Move(_));
        let is_save = matches!(intent, Intent::Save { .. });
        let outcomes = self.session.write_untracked().apply(intent, now);
        self.store
            .write_value()
            .write(&self.session.read_untracked(), &outcomes, now.monotonic);
        // Neither changes anything that is on screen.
        if is_save || (is_move && outcomes.is_empty()) {
            return;
        }
        self.session.notify();
        self.schedule_save();
        for outcome in &outcomes {
            self.report(outcome);
            self.handlers
                .get_value()
                .iter()
                .for_each(|handler| handler(outcome));
        }
    }

    /// The speech that both puzzles share.
    fn report(self, outcome: &Outcome<G::Move>) {
        let announcer = self.services.announcer;
        match outcome {
            Outcome::Paused => announcer.say(t!("game.said.paused")),
            Outcome::Resumed => announcer.say(t!("game.said.resumed")),
            Outcome::Arrived(Arrival::Restarted) => announcer.say(t!("game.said.restarted")),
            Outcome::Arrived(Arrival::Resumed) if self.current(Attempt::has_begun) => {
                announcer.say(t!("game.said.back"));
            }
            Outcome::Arrived(Arrival::Followed) => announcer.say(t!("game.said.followed")),
            _ => {}
        }
    }

    fn schedule_save(self) {
        let is_unsaved = self.session.read_untracked().is_unsaved();
        if is_unsaved && !std::mem::replace(&mut *self.is_save_due.write_value(), true) {
            let save = move || {
                self.is_save_due.set_value(false);
                self.send(Intent::Save { is_closing: false });
            };
            set_timeout(save, SAVE_DELAY);
        }
    }

    fn follow_tabs(self, key: &str) {
        changes::watch(key, move |source| {
            let is_news = source == Source::Elsewhere
                && !std::mem::replace(&mut *self.is_stale.write_value(), true);
            if is_news && !page::is_hidden() {
                set_timeout(move || untrack(|| self.catch_up()), SYNC_DELAY);
            }
        });
        // A frozen tab gets no events, so storage is read afresh on both sides of an absence.
        page::on_leave(move || {
            self.is_stale.set_value(true);
            self.send(Intent::Leave);
            self.send(Intent::Save { is_closing: true });
        });
        page::on_return(move || {
            self.is_stale.set_value(true);
            self.catch_up();
        });
    }
}

// Derived, these would ask that the game be `Copy` too.
impl<G: StoredGame> Clone for Games<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: StoredGame> Copy for Games<G> {}
