//! The level being designed, and the actions that change it. It outlives the page, so that
//! test-play leaves undo as it was.

use leptos::prelude::*;
use tilework_engine::paint::{Board, Cell, Colour, Draft, Level, Unplayable};
use wasm_bindgen_futures::spawn_local;

use super::{tool::Tool, user_level::UserLevel, work::Work};
use crate::{
    paint::{navigation::route_of_level, wording},
    platform::{
        changes::{self, Source},
        database,
        lasting::Lasting,
        record::{self, Record},
        storage,
    },
    text::{Words, t},
    ui::Services,
};

const MAX_UNDOS: usize = 500;

#[derive(Default)]
struct Steps {
    earlier: Vec<Work>,
    later: Vec<Work>,
    /// Whether the next edit belongs to the same step as the last: a stroke, or a run of typing.
    is_open: bool,
}

/// The level before a run of changes to its size, and after the latest.
#[derive(Clone)]
struct Resizing {
    original: Draft,
    resized: Draft,
}

#[derive(Clone, Copy)]
pub struct Designer {
    pub(super) work: Lasting<RwSignal<Work>>,
    pub(super) board: Lasting<Memo<Board>>,
    pub(super) brush: Lasting<RwSignal<(Tool, Colour)>>,
    pub(super) library_open: RwSignal<bool>,
    pub(super) services: Services,
    cursor: Lasting<RwSignal<Cell>>,
    steps: Lasting<RwSignal<Steps>>,
    resizing: StoredValue<Option<Resizing>>,
}

impl Designer {
    pub(super) fn on_stored_work(services: Services) -> Self {
        let stored = storage::load(Work::PREFIX);
        let work = Lasting::signal(stored.unwrap_or_else(|| Work::new(Draft::default())));
        let designer = Self {
            work,
            board: Lasting::memo(move |_| work.read().level.board()),
            brush: Lasting::signal((Tool::Tile, Colour::Blue)),
            library_open: RwSignal::new(false),
            services,
            cursor: Lasting::signal(Cell::default()),
            steps: Lasting::default(),
            resizing: StoredValue::new(None),
        };
        // Every tab shows the same work, so that none overwrites another's.
        changes::watch(Work::PREFIX, move |source| {
            if source == Source::Elsewhere
                && let Some(theirs) = storage::load(Work::PREFIX)
            {
                designer.note_whole_step();
                work.set(theirs);
            }
        });
        designer
    }

    /// Where the keyboard is, even after the board has shrunk.
    pub(super) fn cursor(self) -> Cell {
        let (Cell { row, col }, board) = (self.cursor.get(), self.board.read());
        Cell::new(row.min(board.height() - 1), col.min(board.width() - 1))
    }

    pub(super) fn point_at(self, cell: Cell) {
        self.cursor.set(cell);
    }

    /// The one way in for an edit. Edits are undone together until [`Self::end_step`].
    pub(super) fn edit(self, change: &dyn Fn(&mut Work)) {
        let mut work = self.work.get();
        change(&mut work);
        let old = self.work.get();
        if work != old {
            if work.faulty_text.is_some() && work.level != old.level {
                work.text_base.get_or_insert(old.level);
            }
            self.note_step();
            work.unsaved = true;
            self.show(work);
        }
    }

    /// An edit that is a step of its own.
    pub(super) fn edit_once(self, change: &dyn Fn(&mut Work)) {
        self.end_step();
        self.edit(change);
        self.end_step();
    }

    /// What one size cuts off comes back with the next, since typing "10" passes through 1.
    pub(super) fn resize(self, height: usize, width: usize) {
        let level = self.work.read().level.clone();
        let latest = self.resizing.get_value().filter(|it| it.resized == level);
        let original = latest.map_or(level, |it| it.original);
        let mut resized = original.clone();
        if resized.resize(height, width).is_ok() {
            self.edit_once(&|work| work.level = resized.clone());
            self.resizing
                .set_value(Some(Resizing { original, resized }));
        }
    }

    pub(super) fn end_step(self) {
        self.steps.write().is_open = false;
    }

    fn note_step(self) {
        let mut steps = self.steps.write();
        if !std::mem::replace(&mut steps.is_open, true) {
            steps.later.clear();
            steps.earlier.push(self.work.get_untracked());
            if steps.earlier.len() > MAX_UNDOS {
                steps.earlier.remove(0);
            }
        }
    }

    fn note_whole_step(self) {
        self.end_step();
        self.note_step();
        self.end_step();
    }

    pub(super) fn show(self, work: Work) {
        storage::save(Work::PREFIX, &work);
        self.work.set(work);
    }

    /// Uses a tool on a cell, in the chosen colour.
    pub(super) fn touch(self, tool: Tool, cell: Cell) {
        let Services {
            notices, announcer, ..
        } = self.services;
        let (_, colour) = self.brush.get();
        self.point_at(cell);
        self.edit(&|work| {
            if let Err(limit) = tool.apply(colour, &mut work.level, cell) {
                notices.tell(limit.words());
            }
        });
        announcer.say(wording::cell(&self.board.read(), cell));
    }

    pub(super) fn can_undo(self) -> bool {
        !self.steps.read().earlier.is_empty()
    }

    pub(super) fn can_redo(self) -> bool {
        !self.steps.read().later.is_empty()
    }

    pub(super) fn undo(self) {
        self.travel(
            |steps| (&mut steps.earlier, &mut steps.later),
            t!("designer.said.undone"),
        );
    }

    pub(super) fn redo(self) {
        self.travel(
            |steps| (&mut steps.later, &mut steps.earlier),
            t!("designer.said.redone"),
        );
    }

    fn travel(self, ends: fn(&mut Steps) -> (&mut Vec<Work>, &mut Vec<Work>), words: String) {
        self.end_step();
        let mut steps = self.steps.write();
        let (from, to) = ends(&mut steps);
        if let Some(mut work) = from.pop() {
            to.push(self.work.get());
            // Its record may have been written again since.
            work.unsaved = true;
            self.show(work);
            self.check_saved();
            self.services.announcer.say(words);
        }
    }

    pub(super) fn playable(self) -> Result<Level, Unplayable> {
        self.work.read().level.clone().try_into()
    }

    pub(super) fn play(self) {
        match self.playable() {
            Ok(level) => self.services.router.go(route_of_level(&level, true)),
            Err(cause) => self.services.notices.tell(cause.words()),
        }
    }

    /// Shows another level, as a step that Undo takes back.
    pub(super) fn turn_to(self, next: Work) {
        self.note_whole_step();
        self.show(next);
        self.library_open.set(false);
        self.check_saved();
    }

    /// The latest such work that Undo could return to.
    pub(super) fn find_earlier(self, is_wanted: &dyn Fn(&Work) -> bool) -> Option<Work> {
        let steps = self.steps.read_untracked();
        steps.earlier.iter().rfind(|work| is_wanted(work)).cloned()
    }

    /// Compares the work with its record, which may have been written or deleted by any tab.
    pub(super) fn check_saved(self) {
        spawn_local(async move {
            let key = self.work.read_untracked().key.clone();
            let (Ok(row), work) = (database::get(&key).await, self.work.get_untracked()) else {
                return;
            };
            let unsaved = match row.and_then(|row| record::decode::<UserLevel>(&row.text).ok()) {
                Some(saved) => !work.is_same_as(&saved),
                None => !work.is_blank(),
            };
            if work.key == key && work.unsaved != unsaved {
                self.show(Work { unsaved, ..work });
            }
        });
    }
}
