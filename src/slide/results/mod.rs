//! Slide's results: the actions that change them, and word of each change.

mod backup;
pub(super) mod sessions;
pub(super) mod store;

use leptos::{prelude::*, task::spawn_local};
use tilework_engine::{
    play::{Attempt, SlideGame},
    slide::stats::{GameResult, Group, Measure, Page, ResultId, SessionId, Summary},
};

use crate::{
    data::Data,
    platform::{changes, lasting::Lasting, record::Record, setting::Setting, time},
    text::t,
    ui::Notices,
};
pub use backup::ResultCollection;
pub use sessions::Session;

/// What the statistics show. It outlives their page, to be there after a replay.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Selection {
    /// Without one, all of them.
    pub session: Option<SessionId>,
    /// Without one, that of the latest game.
    pub group: Option<Group>,
    pub measure: Option<Measure>,
    /// Of the list, from 0.
    pub page: usize,
}

/// It holds no result, so that the app starts as fast with many as with none.
#[derive(Clone, Copy)]
pub struct Results {
    pub selection: Lasting<RwSignal<Selection>>,
    changed: [Lasting<Trigger>; 2],
    session: Setting<SessionId>,
    listener: StoredValue<Option<Callback<store::Entry>>>,
    notices: Notices,
    data: Data,
}

impl Results {
    pub fn new(notices: Notices, data: Data, session: Setting<SessionId>) -> Self {
        store::settle_waiting();
        Self {
            selection: Lasting::default(),
            changed: [store::WAITING, Page::PREFIX]
                .map(changes::trigger)
                .map(Lasting),
            session,
            listener: StoredValue::new(None),
            notices,
            data,
        }
    }

    /// Keeps a game that has been won or abandoned.
    pub fn record(self, attempt: &Attempt<SlideGame>) {
        let id = ResultId::named(attempt.id());
        if let Some(result) = GameResult::new(id, time::timestamp(), &attempt.game().game) {
            let entry @ (_, session) = (*result.summary(), untrack(|| self.session.get()));
            store::keep(result.in_session(session));
            self.selection.update(|old| {
                (old.group, old.page) = (None, 0);
                old.session = old.session.map(|_| session);
            });
            self.listener.get_value().inspect(|it| it.run(entry));
        }
    }

    /// Tells of each result that is recorded from now on.
    pub fn on_record(self, listener: Callback<store::Entry>) {
        self.listener.set_value(Some(listener));
    }

    pub fn delete(self, result: Summary) {
        spawn_local(async move {
            let (name, taken) = (
                backup::name_of(&result),
                store::settle_or_take(result.id).await,
            );
            if taken.is_empty() {
                return self
                    .data
                    .delete(store::result_key(result.id), name, store::remove)
                    .await;
            }
            let restore = move || taken.iter().cloned().for_each(store::keep);
            self.notices.offer_undo(t!("item.deleted", name), restore);
        });
    }

    /// Has them read again.
    pub fn refresh(self) {
        self.changed[0].notify();
    }

    pub fn track(self) {
        self.changed.iter().for_each(Track::track);
    }
}
