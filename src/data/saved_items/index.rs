//! The order and the names of a kind's items in one record, so that a list reads only its page.
//!
//! An earlier release writes items without it, so it is checked against their keys.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use tilework_engine::slide::stats::Timestamp;

use crate::platform::{
    database::{self, NewRow, Row, Transaction},
    record::{self, Record},
    storage_error::StorageError,
};

/// When an item was saved, its key and its name.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Line(pub Timestamp, pub String, pub String);

/// Newest first.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Index(Vec<Line>);

impl Record for Index {
    const PREFIX: &str = "index/";
}

pub(super) async fn load(
    transaction: &Transaction,
    prefix: &str,
) -> Result<Vec<Line>, StorageError> {
    let row = transaction.get(&[Index::PREFIX, prefix].concat()).await?;
    // A damaged one is made again.
    let index = row.and_then(|row| record::decode::<Index>(&row.text).ok());
    Ok(index.unwrap_or_default().0)
}

/// Drops the line of one key, and adds others.
pub(super) async fn update(
    transaction: &Transaction,
    prefix: &str,
    dropped: &str,
    added: Vec<Line>,
) -> Result<(), StorageError> {
    let mut lines = load(transaction, prefix).await?;
    lines.retain(|Line(_, key, _)| key != dropped);
    save(transaction, prefix, joined(lines, added))
}

/// The lines of the items that are really there. `read` makes one from a row that had none.
pub(super) async fn checked(
    prefix: &str,
    read: fn(&Row) -> Option<Line>,
) -> Result<Vec<Line>, StorageError> {
    let (before, lines) = database::read(async |transaction| {
        let before = load(transaction, prefix).await?;
        let mut unlisted = BTreeSet::from_iter(transaction.keys(prefix).await?);
        let mut lines = before.clone();
        lines.retain(|Line(_, key, _)| unlisted.remove(key));
        let mut added = Vec::new();
        for keys in Vec::from_iter(unlisted).chunks(Transaction::BATCH as usize) {
            added.extend(transaction.get_all(keys).await?.iter().filter_map(read));
        }
        Ok((before, joined(lines, added)))
    })
    .await?;
    if lines != before {
        // If this fails, the next reading is slower and no less right.
        let _ = database::change(async |it| match load(it, prefix).await? == before {
            true => save(it, prefix, lines.clone()),
            false => Ok(()),
        })
        .await;
    }
    Ok(lines)
}

fn joined(lines: Vec<Line>, mut added: Vec<Line>) -> Vec<Line> {
    added.extend(lines);
    added.sort_by_key(|line| std::cmp::Reverse(line.0));
    added
}

fn save(transaction: &Transaction, prefix: &str, lines: Vec<Line>) -> Result<(), StorageError> {
    let key = [Index::PREFIX, prefix].concat();
    transaction.put(&NewRow::new(key, &Index(lines)))
}
