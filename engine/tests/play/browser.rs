//! Two tabs over one storage, which holds text as a browser's does.

use std::collections::BTreeMap;

use serde_json::{from_str, to_string};
use tilework_engine::{
    Day, Random,
    history::write_log,
    play::{Attempt, Game, Intent, Now, Outcome, PuzzleMarks, Session, Snapshot, Write},
};

#[derive(Clone)]
pub struct Record {
    pub id: String,
    pub setup: String,
    pub notes: Option<String>,
    pub log: String,
}

impl Record {
    pub fn of<G: Game>(attempt: &Attempt<G>, now: Now) -> Self {
        let (game, clock) = (attempt.game(), attempt.clock().reading(now.monotonic));
        Self {
            id: attempt.id().to_owned(),
            setup: to_string(&game.setup(clock)).unwrap(),
            notes: Some(to_string(attempt.notes()).unwrap()),
            log: write_log(game.events(), 0..game.events().len()),
        }
    }

    pub fn read<G: Game>(&self) -> Attempt<G> {
        let notes = self.notes.as_ref().map(|notes| from_str(notes).unwrap());
        let setup = from_str(&self.setup).unwrap();
        Attempt::restore(self.id.clone(), setup, notes, &self.log).unwrap()
    }
}

#[derive(Default)]
pub struct Storage {
    pub in_play: Option<Record>,
    pub replaced: Option<Record>,
    pub kept: BTreeMap<String, Record>,
    pub marks: BTreeMap<String, PuzzleMarks>,
}

impl Storage {
    pub fn snapshot<G: Game>(&mut self) -> Snapshot<G> {
        Snapshot {
            in_play: self.in_play.as_ref().map(Record::read),
            replaced: self.replaced.take().as_ref().map(Record::read),
            kept: self.kept.values().map(Record::read).collect(),
            marks: self.marks.values().cloned().collect(),
        }
    }
}

pub struct Browser<G: Game> {
    pub tabs: Vec<Session<G>>,
    pub storage: Storage,
    pub now: Now,
    /// The id and the count of moves of each game that was reported as abandoned.
    pub abandoned: Vec<(String, usize)>,
    is_stale: [bool; 2],
    first: G,
    visits: u64,
}

impl<G: Game> Browser<G> {
    pub fn new(first: G) -> Self {
        let mut browser = Self {
            tabs: Vec::new(),
            storage: Storage::default(),
            now: Now::default(),
            abandoned: Vec::new(),
            is_stale: [false; 2],
            first,
            visits: 0,
        };
        browser.set_time("2026-12-25".parse().unwrap(), 12);
        browser.visit(0, None);
        browser.visit(1, None);
        browser
    }

    pub fn set_time(&mut self, day: Day, hour: u32) {
        (self.now.local.day, self.now.local.hour) = (day, hour);
    }

    pub fn current(&self, tab: usize) -> &Attempt<G> {
        self.tabs[tab].current()
    }

    pub fn game(&self, tab: usize) -> &G {
        self.current(tab).game()
    }

    /// The count of moves of each unfinished game.
    pub fn unfinished(&mut self, tab: usize) -> Vec<usize> {
        self.catch_up(tab);
        let games = self.tabs[tab].unfinished();
        games.iter().map(|game| game.game().moves()).collect()
    }

    /// Returns the outcomes that are not writes.
    pub fn send(&mut self, tab: usize, intent: Intent<G>) -> Vec<Outcome<G::Move>> {
        self.catch_up(tab);
        self.now.monotonic += 100.0;
        self.apply(tab, intent)
    }

    pub fn catch_up(&mut self, tab: usize) {
        if std::mem::take(&mut self.is_stale[tab]) {
            let snapshot = Box::new(self.storage.snapshot());
            self.apply(tab, Intent::Sync(snapshot));
        }
    }

    pub fn save(&mut self, tab: usize) {
        self.send(tab, Intent::Save { is_closing: false });
    }

    pub fn hide(&mut self, tab: usize) {
        self.send(tab, Intent::Leave);
        self.send(tab, Intent::Save { is_closing: true });
    }

    pub fn reload(&mut self, tab: usize) {
        self.hide(tab);
        let id = self.current(tab).id().to_owned();
        self.visit(tab, Some(&id));
    }

    /// Opens the page in a tab, without a word to what was there.
    pub fn visit(&mut self, tab: usize, wanted: Option<&str>) {
        self.visits += 1;
        let (first, random) = (self.first.clone(), Random::from_seed(self.visits));
        let (session, outcomes) = Session::open(self.storage.snapshot(), wanted, first, random);
        match self.tabs.get_mut(tab) {
            Some(old) => *old = session,
            None => self.tabs.push(session),
        }
        self.is_stale[tab] = false;
        self.carry_out(tab, outcomes);
    }

    fn apply(&mut self, tab: usize, intent: Intent<G>) -> Vec<Outcome<G::Move>> {
        let outcomes = self.tabs[tab].apply(intent, self.now);
        self.carry_out(tab, outcomes)
    }

    fn carry_out(&mut self, tab: usize, mut all: Vec<Outcome<G::Move>>) -> Vec<Outcome<G::Move>> {
        let (session, storage) = (&self.tabs[tab], &mut self.storage);
        all.retain(|outcome| {
            if let Outcome::Abandoned(id) = outcome
                && let Some(game) = session.find(id)
            {
                self.abandoned.push((id.clone(), game.game().moves()));
            }
            let Outcome::Write(write) = outcome else {
                return true;
            };
            self.is_stale[1 - tab] = true;
            match write {
                Write::InPlay => storage.in_play = Some(Record::of(session.current(), self.now)),
                Write::Keep(id) => {
                    let record = session.find(id).map(|game| Record::of(game, self.now));
                    storage
                        .kept
                        .extend(record.map(|record| (id.clone(), record)));
                }
                Write::Forget(id) => drop(storage.kept.remove(id)),
                Write::Marks(puzzle) => {
                    let marks = session.marks(puzzle).cloned();
                    storage
                        .marks
                        .extend(marks.map(|marks| (puzzle.clone(), marks)));
                }
                Write::ForgetMarks(puzzle) => drop(storage.marks.remove(puzzle)),
                other => unreachable!("{other:?}"),
            }
            false
        });
        all
    }
}
