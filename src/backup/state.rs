//! Export, import and erase, and what the player is told of each.

use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use super::{contents::Contents, export, file::Fault, import};
use crate::{
    platform::{changes, database, files, page, storage, storage_error::StorageError, time},
    text::{Message, Words, msg, t},
    ui::{Fetch, Notices},
};

/// Every kind of record brings its code along, so the list is fetched only when it is needed.
type LoadContents = fn() -> Fetch<fn() -> Contents>;

#[derive(Clone, Copy)]
pub struct Backup {
    /// What is being done, while something is.
    pub(super) activity: RwSignal<Option<Message>>,
    load_contents: LoadContents,
    notices: Notices,
}

impl Backup {
    pub fn new(notices: Notices, load_contents: LoadContents) -> Self {
        let activity = RwSignal::new(None);
        Self {
            activity,
            load_contents,
            notices,
        }
    }

    pub(super) fn export(self) {
        self.activity.set(Some(msg!("backup.exporting")));
        spawn_local(async move {
            let name = format!("tilework-backup-{}.json", time::local().day);
            match async { export::gather(self.contents().await?).await }.await {
                Ok(blob) => files::download(&name, &blob),
                Err(fault) => self
                    .notices
                    .warn(t!("backup.not-exported", cause = fault.words())),
            }
            self.activity.set(None);
        });
    }

    pub fn import(self, file: File) {
        self.activity.set(Some(msg!("backup.importing")));
        spawn_local(async move {
            let (name, notices) = (file.name(), self.notices);
            match async { import::merge(&file, self.contents().await?).await }.await {
                Ok(news) => notices.tell(t!("backup.imported", name, news)),
                Err(fault @ Fault::PartlyStored) => {
                    notices.warn(t!("backup.partly-imported", name, cause = fault.words()))
                }
                Err(fault) => notices.warn(t!("backup.not-imported", name, cause = fault.words())),
            }
            self.activity.set(None);
        });
    }

    pub(super) fn erase(self) {
        self.activity.set(Some(msg!("backup.erasing")));
        // From here on nothing is saved, in any tab.
        StorageError::Erased.report();
        storage::erase();
        changes::report_erase();
        spawn_local(async move {
            let erased = database::erase().await;
            // Again, for whatever another tab wrote before it heard.
            storage::erase();
            match erased {
                // A blocked database holds nothing.
                Ok(()) | Err(StorageError::Blocked) => page::reload(),
                Err(_) => self.notices.warn(t!("backup.not-erased")),
            }
        });
    }

    /// Another tab is erasing everything. This one would otherwise save its game again.
    pub fn follow_erase() {
        StorageError::Erased.report();
        page::reload();
    }

    async fn contents(self) -> Result<Contents, Fault> {
        let list = (self.load_contents)().await;
        list.map(|list| list()).ok_or(Fault::NotLoaded)
    }
}
