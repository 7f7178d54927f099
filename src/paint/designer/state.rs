//! The level being designed, and the actions that change it. It outlives the page, so that
//! test-play leaves undo as it was.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use tilework_engine::paint::{Board, Cell, Colour, Draft, Level, Unplayable};
use wasm_bindgen_futures::spawn_local;

use super::{
    tool::Tool,
    user_level::{UserLevel, title},
};
use crate::{
    paint::{navigation::route_of_level, wording},
    platform::{
        changes::{self, Source},
        record::Record,
        storage, time,
    },
    text::{Words, t},
    ui::{
        Services,
        saved_items::{Entry, SavedItem},
    },
};

const MAX_UNDOS: usize = 500;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Work {
    /// The record that Save writes.
    pub key: String,
    pub level: Draft,
    /// Level text that does not read. It is kept until it is mended or discarded.
    pub faulty_text: Option<String>,
    pub unsaved: bool,
}

impl Record for Work {
    const PREFIX: &str = "paint.design";
}

impl Work {
    pub fn new(level: Draft) -> Self {
        Self {
            key: UserLevel::new_key(),
            level,
            faulty_text: None,
            unsaved: false,
        }
    }

    fn entry(self) -> Entry {
        let record = UserLevel {
            saved: time::timestamp(),
            level: self.level,
            faulty_text: self.faulty_text,
        };
        record.entry(self.key)
    }
}

#[derive(Default)]
struct Steps {
    earlier: Vec<Work>,
    later: Vec<Work>,
    /// Whether the next edit belongs to the same step as the last: a stroke, or a run of typing.
    is_open: bool,
}

#[derive(Clone, Copy)]
pub struct Designer {
    pub(super) work: RwSignal<Work>,
    pub(super) board: Memo<Board>,
    pub(super) brush: RwSignal<(Tool, Colour)>,
    pub(super) library_open: RwSignal<bool>,
    pub(super) services: Services,
    cursor: RwSignal<Cell>,
    steps: RwSignal<Steps>,
}

impl Designer {
    pub fn new(services: Services) -> Self {
        let stored = storage::load(Work::PREFIX);
        let work = RwSignal::new(stored.unwrap_or_else(|| Work::new(Draft::default())));
        let designer = Self {
            work,
            board: Memo::new(move |_| work.read().level.board()),
            brush: RwSignal::new((Tool::Tile, Colour::Blue)),
            library_open: RwSignal::new(false),
            services,
            cursor: RwSignal::new(Cell::default()),
            steps: RwSignal::default(),
        };
        // Every tab shows the same work, so that none overwrites another's.
        changes::watch(Work::PREFIX, move |source| {
            if source == Source::OtherTab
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
        if work != *self.work.read() {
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

    fn show(self, work: Work) {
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

    pub(super) fn save(self) {
        let mut work = self.work.get();
        work.unsaved = false;
        self.end_step();
        self.show(work.clone());
        spawn_local(async move {
            if !work.entry().store(self.services.notices).await {
                let mut work = self.work.get_untracked();
                work.unsaved = true;
                self.show(work);
            }
        });
    }

    /// Turns to another level. Unsaved work is kept as a copy, beside any saved version of it.
    pub(super) fn open(self, next: Work) {
        let mut left = self.work.get();
        if left.unsaved && (left.level != Draft::default() || left.faulty_text.is_some()) {
            left.key = UserLevel::new_key();
            // A name with no room for the mark stays as it is.
            let _ = left
                .level
                .set_name(&t!("designer.draft", name = title(&left.level)));
            left.entry().put(self.services.notices);
        }
        self.note_whole_step();
        self.show(next);
        self.library_open.set(false);
    }
}
