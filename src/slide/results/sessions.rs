//! Named sessions. Each result names its own; one whose session is not known is in the first.

use leptos::{prelude::*, task::spawn_local};
use serde::{Deserialize, Serialize};
use tilework_engine::slide::stats::{SessionId, Timestamp};

use super::store;
use crate::{
    data::{Data, trash},
    platform::{
        database::{self, NewRow},
        lasting::Lasting,
        random,
        record::Record,
        setting::Setting,
        storage_error::StorageError,
        stored::Stored,
        time,
    },
    slide::settings::Settings,
    text::{Words, t},
    ui::{Notices, Progress, Services},
};

pub const FIRST: SessionId = 0;
pub const MAX_NAME_CHARS: usize = 40;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Session {
    pub id: SessionId,
    pub name: String,
    pub started: Timestamp,
}

impl Record for Session {
    const PREFIX: &str = "session.";

    fn belongs_at(&self, key: &str) -> bool {
        key == self.key() && self.name == tidied(&self.name) && !self.name.is_empty()
    }
}

impl Session {
    pub fn key(&self) -> String {
        format!("{}{}", Self::PREFIX, self.id)
    }
}

/// A session with its results, as one row of Recently deleted.
#[derive(Clone, Serialize, Deserialize)]
pub struct DeletedSession {
    pub session: Session,
    /// The texts of their rows, since reading a result plays it through.
    pub results: Vec<String>,
}

impl Record for DeletedSession {
    const PREFIX: &str = "session/";
}

#[derive(Clone, Copy)]
pub struct Sessions {
    /// Oldest first. The first session is always among them.
    pub all: Lasting<Memo<Vec<Session>>>,
    stored: Stored<Session>,
    current: Setting<SessionId>,
    notices: Notices,
    data: Data,
}

impl Sessions {
    pub fn new(
        Services {
            notices, language, ..
        }: Services,
    ) -> Self {
        let stored = Stored::<Session>::new();
        let all = Lasting::memo(move |_| {
            language.shown.track();
            let mut all = stored.all();
            if all.iter().all(|it| it.id != FIRST) {
                all.push(Session {
                    id: FIRST,
                    name: t!("sessions.first"),
                    started: 0,
                });
            }
            Vec::from_iter(
                store::oldest_first(all.iter().map(|it| it.started))
                    .map(|index| all[index].clone()),
            )
        });
        Self {
            all,
            stored,
            current: Settings::load().session,
            notices,
            data: expect_context(),
        }
    }

    /// The one that results go to.
    pub fn current(self) -> SessionId {
        self.find(self.current.get()).map_or(FIRST, |it| it.id)
    }

    pub fn switch_to(self, id: SessionId) {
        self.current.set(id);
    }

    pub fn find(self, id: SessionId) -> Option<Session> {
        self.all.read().iter().find(|it| it.id == id).cloned()
    }

    /// Letter case aside.
    pub fn named(self, name: &str) -> Option<SessionId> {
        let (all, name) = (self.all.read(), tidied(name).to_lowercase());
        all.iter()
            .find(|it| it.name.to_lowercase() == name)
            .map(|it| it.id)
    }

    pub fn name(self, id: SessionId) -> String {
        self.find(id)
            .or_else(|| self.find(FIRST))
            .map(|it| it.name)
            .unwrap_or_default()
    }

    /// As `Select` takes them.
    pub fn options(self) -> Vec<(String, String)> {
        self.all
            .get()
            .into_iter()
            .map(|it| (it.id.to_string(), it.name))
            .collect()
    }

    /// Tells whether a result that names a session is in this one.
    pub fn filter(self, id: SessionId) -> impl Fn(SessionId) -> bool + use<> {
        let known = Vec::from_iter(self.all.read().iter().map(|it| it.id));
        move |named| named == id || id == FIRST && !known.contains(&named)
    }

    /// Its id is random, so that backups of two devices merge without a clash.
    pub fn start(self, name: &str) -> SessionId {
        let id = random::number().max(FIRST + 1);
        self.save(&Session {
            id,
            name: tidied(name),
            started: time::timestamp(),
        });
        id
    }

    pub fn rename(self, session: Session, name: &str) {
        self.save(&Session {
            name: tidied(name),
            ..session
        });
    }

    fn save(self, session: &Session) {
        self.stored.set(&session.id.to_string(), session);
    }

    /// Moves it to Recently deleted with its results. The first session stays, empty.
    pub fn delete(self, session: Session) {
        let (id, name) = (session.id, session.name.clone());
        spawn_local(async move {
            match self.move_to_trash(session).await {
                Ok(kept) => {
                    self.stored.remove(&id.to_string());
                    if untrack(|| self.current.get()) == id {
                        self.switch_to(FIRST);
                    }
                    let news = match id {
                        FIRST => t!("sessions.emptied", name),
                        _ => t!("trash.moved", name),
                    };
                    self.data.offer_restoring(kept, news);
                }
                Err(it) => self
                    .notices
                    .warn(t!("item.not-deleted", name, cause = it.words())),
            }
        });
    }

    async fn move_to_trash(self, session: Session) -> Result<String, StorageError> {
        let progress = Progress::start(self.notices, t!("sessions.deleting"));
        let is_taken = untrack(|| self.filter(session.id));
        progress.begin(1.0);
        store::settle_all().await?;
        database::change(async |transaction| {
            let key = format!("{}{}", DeletedSession::PREFIX, session.id);
            let results = store::take(transaction, &is_taken, &progress).await?;
            let session = session.clone();
            trash::keep(
                transaction,
                NewRow::new(key, &DeletedSession { session, results }),
            )
        })
        .await
    }
}

/// On one line, and no longer than a name may be.
pub fn tidied(name: &str) -> String {
    let words = name.split(|it: char| it.is_whitespace() || it.is_control());
    let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    String::from_iter(name.chars().take(MAX_NAME_CHARS))
        .trim_end()
        .to_owned()
}
