//! Large or many records, in IndexedDB.
//!
//! One store holds them all, under keys such as `picture/<id>`. A new kind of record then needs no
//! upgrade of the database, and a write of several kinds is one transaction.

mod connection;
mod row;
mod transaction;

use wasm_bindgen_futures::spawn_local;

use super::{
    random,
    record::{self, Record},
    storage_error::StorageError,
};
pub use row::{NewRow, Row};
pub use transaction::{Transaction, change, erase, on_full, read};

pub async fn get(key: &str) -> Result<Option<Row>, StorageError> {
    read(async |transaction| transaction.get(key).await).await
}

/// The rows whose keys start like this, in the order of their keys. For many, use a [`Scan`].
pub async fn list(start: &str) -> Result<Vec<Row>, StorageError> {
    read(async |transaction| transaction.list(start, "", u32::MAX).await).await
}

pub async fn keys(start: &str) -> Result<Vec<String>, StorageError> {
    read(async |transaction| transaction.keys(start).await).await
}

/// How many keys start like this.
pub async fn count(start: &str) -> Result<usize, StorageError> {
    read(async |transaction| transaction.count(start).await).await
}

/// Reads the rows whose keys start alike, a few at a time, and lets other work in between.
pub struct Scan {
    start: &'static str,
    last_key: String,
    total: usize,
    done: usize,
}

impl Scan {
    pub async fn of(start: &'static str) -> Result<Self, StorageError> {
        Ok(Self {
            start,
            last_key: String::new(),
            total: count(start).await?,
            done: 0,
        })
    }

    pub async fn next(&mut self) -> Result<Option<Vec<Row>>, StorageError> {
        let (start, after) = (self.start, &self.last_key);
        let rows = read(async |it| it.list(start, after, Transaction::BATCH).await).await?;
        let Some(last) = rows.last() else {
            return Ok(None);
        };
        self.last_key.clone_from(&last.key);
        self.done += rows.len();
        Ok(Some(rows))
    }

    /// How much has been read, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        self.done as f64 / self.total.max(self.done).max(1) as f64
    }
}

impl Row {
    /// The stored record. An unreadable one is set aside and reported.
    pub fn read<T: Record>(&self) -> Option<T> {
        record::decode(&self.text)
            .inspect_err(|&error| self.reject(error))
            .ok()
    }

    /// Reports the error, and sets the row aside if it is unreadable.
    pub fn reject(&self, error: StorageError) {
        error.report();
        if error == StorageError::Unreadable {
            let row = self.clone();
            spawn_local(async move { row.set_aside().await.unwrap_or_else(StorageError::report) });
        }
    }

    async fn set_aside(&self) -> Result<(), StorageError> {
        let mut copy = self.copy().await?;
        copy.key = format!("aside/{}/{}", self.key, random::unique_id());
        change(async |transaction| {
            // It may have been written afresh since it was read.
            let now = transaction.get(&self.key).await?;
            if now.is_some_and(|now| now.text == self.text) {
                transaction.put(&copy)?;
                transaction.delete(&self.key)?;
            }
            Ok(())
        })
        .await
    }
}
