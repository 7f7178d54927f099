//! Storing and deleting an item, together with its line in the index.

use tilework_engine::slide::stats::Timestamp;

use super::index::{self, Line};
use crate::{
    data::collection::{Category, Task},
    platform::{
        database::{self, NewRow, Transaction},
        random,
        record::Record,
        storage_error::StorageError,
    },
    text::{Words, t},
    ui::Notices,
};

pub trait SavedItem: Record {
    const CATEGORY: Category;

    fn name(&self) -> String;

    fn saved(&self) -> Timestamp;

    /// What it is and when it was saved, for where kinds are mixed.
    fn details(&self) -> String;

    fn new_key() -> String {
        format!("{}{}", Self::PREFIX, random::unique_id())
    }
}

pub(super) fn line_of<T: SavedItem>(key: &str, item: &T) -> Line {
    Line(item.saved(), key.to_owned(), item.name())
}

pub async fn put<T: SavedItem>(
    transaction: &Transaction,
    key: &str,
    item: &T,
) -> Result<(), StorageError> {
    transaction.put(&NewRow::new(key.to_owned(), item))?;
    index::update(transaction, T::PREFIX, key, vec![line_of(key, item)]).await
}

/// Writes a new item, tells the player how that went, and returns its key if it was written.
pub async fn store<T: SavedItem>(item: &T, notices: Notices) -> Option<String> {
    let (key, name) = (T::new_key(), item.name());
    let written = database::change(async |it| put(it, &key, item).await).await;
    match written {
        Ok(()) => notices.tell(t!("item.saved", name)),
        Err(error) => notices.warn(t!("item.not-saved", name, cause = error.words())),
    }
    written.ok().map(|()| key)
}

pub(super) fn remove<'a>(transaction: &'a Transaction, key: &'a str) -> Task<'a, ()> {
    Box::pin(async move {
        let prefix = key.split_inclusive('/').next().unwrap_or(key);
        transaction.delete(key)?;
        index::update(transaction, prefix, key, Vec::new()).await
    })
}
