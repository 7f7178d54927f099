//! Slide's results: the actions that change them, and word of each change.

mod backup;
pub(super) mod store;

use leptos::{prelude::*, task::spawn_local};
use tilework_engine::{
    play::{Attempt, SlideGame},
    slide::stats::{GameResult, Group, Measure, Page, ResultId},
};

use crate::{
    platform::{changes, record::Record, time},
    text::{self, t},
    ui::Notices,
};
pub use backup::ResultCollection;

/// What the statistics show. It outlives their page, to be there after a replay.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Selection {
    /// Without one, that of the latest game.
    pub group: Option<Group>,
    pub measure: Option<Measure>,
    /// Of the list, from 0.
    pub page: usize,
}

/// It holds no result, so that the app starts as fast with many as with none.
#[derive(Clone, Copy)]
pub struct Results {
    pub selection: RwSignal<Selection>,
    changed: [Trigger; 2],
    notices: Notices,
}

impl Results {
    pub fn new(notices: Notices) -> Self {
        store::settle_waiting();
        Self {
            selection: RwSignal::default(),
            changed: [store::WAITING, Page::PREFIX].map(changes::trigger),
            notices,
        }
    }

    /// Keeps a game that has been won or abandoned.
    pub fn record(self, attempt: &Attempt<SlideGame>) {
        let id = ResultId::named(attempt.id());
        if let Some(result) = GameResult::new(id, time::timestamp(), &attempt.game().game) {
            store::keep(result);
            self.selection
                .update(|old| (old.group, old.page) = (None, 0));
        }
    }

    pub fn delete(self, id: ResultId) {
        spawn_local(async move {
            if let Some(result) = store::delete(id).await {
                let news = t!("stats.deleted", date = text::moment(result.summary().ended));
                self.notices
                    .offer_undo(news, move || store::keep(result.clone()));
            }
        });
    }

    pub fn track(self) {
        self.changed.iter().for_each(Track::track);
    }
}
