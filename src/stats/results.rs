//! The actions that change the results, and word of each change.

use leptos::{ev, prelude::*, task::spawn_local};
use tilework_engine::slide::{
    Game,
    stats::{GameResult, ResultId},
};

use super::{overview::Selection, store};
use crate::{
    platform::{page, storage, time},
    ui::Notices,
};

/// It holds no result, so that the app starts as fast with many as with none.
#[derive(Clone, Copy)]
pub struct Results {
    pub(super) selection: RwSignal<Selection>,
    changed: Trigger,
    notices: Notices,
}

impl Results {
    pub fn new() -> Self {
        store::settle_waiting();
        let changed = Trigger::new();
        // Another tab's new result passes through localStorage; a deletion leaves no such sign.
        storage::watch(store::WAITING, move || changed.notify());
        page::listen(ev::focus, move |_| changed.notify());
        Self {
            selection: RwSignal::default(),
            changed,
            notices: expect_context(),
        }
    }

    /// Keeps a game that has been won or abandoned.
    pub fn record(self, attempt_id: &str, game: &Game) {
        let id = ResultId::named(attempt_id);
        if let Some(result) = GameResult::new(id, time::timestamp(), game) {
            self.keep(result);
            self.selection.update(|old| *old = old.of_latest());
        }
    }

    fn keep(self, result: GameResult) {
        store::keep(result);
        self.refresh();
    }

    pub(super) fn delete(self, id: ResultId) {
        spawn_local(async move {
            if let Some(result) = store::delete(id).await {
                let ended = time::local_text(result.summary().ended);
                let news = format!("Deleted the result of {ended}.");
                self.notices
                    .offer(news, "Take back", move || self.keep(result.clone()));
            }
            self.refresh();
        });
    }

    /// Has the statistics read the results again.
    pub fn refresh(self) {
        self.changed.notify();
    }

    pub(super) fn track(self) {
        self.changed.track();
    }
}
