//! Moving a row to Recently deleted, and out again.

use leptos::{prelude::*, task::spawn_local};

use super::key;
use crate::{
    data::{collection::Task, state::Data},
    platform::{
        database::{self, NewRow, Transaction},
        storage_error::StorageError,
        time,
    },
    text::{Words, msg, t},
    ui::Progress,
};

/// Deletes the row of this key, and whatever lists it.
pub type Removal = for<'a> fn(&'a Transaction, &'a str) -> Task<'a, ()>;

/// The [`Removal`] of a row that nothing lists.
pub fn remove_row<'a>(transaction: &'a Transaction, key: &'a str) -> Task<'a, ()> {
    Box::pin(async { transaction.delete(key) })
}

/// Puts a copy of a row in Recently deleted, and returns its key there.
pub fn keep(transaction: &Transaction, mut row: NewRow) -> Result<String, StorageError> {
    row.key = key::of(time::timestamp(), &row.key);
    transaction.put(&row).map(|()| row.key)
}

impl Data {
    /// Moves a row to Recently deleted, and tells the player how that went.
    pub async fn delete(self, key: String, name: String, removal: Removal) {
        if let Some(kept) = self.remove(key, &name, removal).await {
            self.offer_restoring(kept, t!("trash.moved", name));
        }
    }

    /// Says that something is now under this key in Recently deleted.
    pub fn offer_restoring(self, kept: String, news: String) {
        let restore = move || self.restore_soon(kept.clone());
        self.notices.offer_shortcut(news, restore);
    }

    /// The same with no word of success. Returns its key in Recently deleted.
    pub async fn remove(self, key: String, name: &str, removal: Removal) -> Option<String> {
        let error = match move_row(&key, removal).await {
            Ok(kept) => return kept,
            Err(error) => error,
        };
        let warning = t!("item.not-deleted", name, cause = error.words());
        // Otherwise nothing could make room, or be rid of a picture whose bytes are gone.
        if matches!(error, StorageError::Full | StorageError::Failed) {
            let name = name.to_owned();
            let delete = move || self.delete_for_good(key.clone(), name.clone(), removal);
            self.notices
                .suggest(warning, msg!("trash.for-good"), delete);
        } else {
            self.notices.warn(warning);
        }
        None
    }

    pub(super) fn delete_for_good(self, key: String, name: String, removal: Removal) {
        spawn_local(async move {
            match database::change(async |it| removal(it, &key).await).await {
                Ok(()) => self.notices.tell(t!("trash.gone", name)),
                Err(it) => self
                    .notices
                    .warn(t!("item.not-deleted", name, cause = it.words())),
            }
        });
    }

    pub(super) fn restore_soon(self, kept: String) {
        spawn_local(async move { self.restore(&kept).await });
    }

    /// Brings a row back by the rules of an import, so that it displaces nothing.
    pub async fn restore(self, kept: &str) {
        let restored = async {
            let mut contents = self.contents().await?;
            let in_words = |error: StorageError| error.words();
            let row = database::get(kept).await.map_err(in_words)?;
            let row = row.ok_or_else(|| t!("trash.not-there"))?;
            let mut copy = row.copy().await.map_err(in_words)?;
            copy.key = key::parts(kept).map_or("", |(_, own)| own).to_owned();
            let collection = contents.iter_mut().find(|it| it.holds(&copy.key));
            let collection = collection.ok_or_else(|| StorageError::Unreadable.words())?;
            collection.admit(copy).await.map_err(in_words)?;
            let progress = Progress::start(self.notices, t!("trash.restoring"));
            database::change(async |transaction| {
                // A second press, or another tab, may have been quicker.
                if transaction.get(kept).await?.is_some() {
                    collection.add_rows(transaction, &progress).await?;
                }
                transaction.delete(kept)
            })
            .await
            .map_err(in_words)?;
            collection.add_small(&progress).await.map_err(in_words)?;
            Ok::<_, String>(collection.describe(&row.text))
        };
        match restored.await {
            // Elsewhere the thing is seen to come back.
            Ok(Some(it)) if self.trash_open.get_untracked() => {
                self.notices.tell(t!("trash.restored", name = it.name));
            }
            Ok(_) => {}
            Err(cause) => self.notices.warn(t!("trash.not-restored", cause)),
        }
    }

    pub(super) fn empty_trash(self) {
        spawn_local(async move {
            match delete_before(&format!("{}\u{ffff}", key::PREFIX)).await {
                Ok(()) => self.notices.retract(&t!("trash.makes-room")),
                Err(it) => self
                    .notices
                    .warn(t!("trash.not-emptied", cause = it.words())),
            }
        });
    }
}

/// `None` if the row is not there.
async fn move_row(key: &str, removal: Removal) -> Result<Option<String>, StorageError> {
    let Some(row) = database::get(key).await? else {
        return Ok(None);
    };
    // Bytes can't be read within a transaction. A key's bytes never change, but its text may.
    let copy = row.copy().await?;
    database::change(async |transaction| {
        let Some(row) = transaction.get(key).await? else {
            return Ok(None);
        };
        let text = row.text;
        let kept = keep(
            transaction,
            NewRow {
                text,
                ..copy.clone()
            },
        )?;
        removal(transaction, key).await.map(|()| Some(kept))
    })
    .await
}

pub(super) async fn delete_overdue() -> Result<(), StorageError> {
    let oldest_kept = key::oldest_kept(time::timestamp());
    match database::keys(key::PREFIX).await?.first() {
        Some(oldest) if *oldest < oldest_kept => delete_before(&oldest_kept).await,
        _ => Ok(()),
    }
}

async fn delete_before(last: &str) -> Result<(), StorageError> {
    database::change(async |it| it.delete_between(key::PREFIX, last)).await
}
