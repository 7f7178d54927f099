//! Merges a backup into what is stored. The whole file is checked before anything is written.

use web_sys::File;

use super::{
    contents::Contents,
    file::{self, Entry, Fault, MAX_BYTES},
};
use crate::platform::{
    database::{Row, Transaction},
    files,
    record::{Envelope, Kind},
    storage,
    storage_error::StorageError,
    text_file, time,
};

/// How many records are checked between two chances for the page to draw.
const BATCH: usize = 1000;
const MAX_KEY_BYTES: usize = 200;

/// The checked content of a file.
struct Incoming {
    contents: Contents,
    small: Vec<(Kind, String, Envelope)>,
    has_large: bool,
}

/// Returns how many records were new or better.
pub(super) async fn merge(file: &File, contents: Contents) -> Result<usize, Fault> {
    let text = text_file::read(file, MAX_BYTES)
        .await
        .map_err(Fault::Text)?;
    let mut incoming = Incoming {
        contents,
        small: Vec::new(),
        has_large: false,
    };
    for (entry, number) in file::read(&text)?.into_iter().zip(1..) {
        incoming.admit(&entry).await.map_err(|error| match error {
            StorageError::Newer => Fault::Newer,
            _ => Fault::BadRecord(number, entry.key.chars().take(40).collect()),
        })?;
        if number % BATCH == 0 {
            time::next_turn().await;
        }
    }
    // The database goes first: it takes all or nothing, and is the likelier to be full.
    Ok(incoming.store_large().await? + incoming.store_small()?)
}

impl Incoming {
    async fn admit(&mut self, entry: &Entry<'_>) -> Result<(), StorageError> {
        let (key, text) = (entry.key.clone(), entry.text().to_owned());
        if key.len() > MAX_KEY_BYTES {
            return Err(StorageError::Unreadable);
        }
        if let Some(kind) = self.contents.small_kind(&key) {
            let record = (kind.merge)(&key, None, &Envelope::parse(&text)?)?;
            self.small.push((kind, key, record));
            return Ok(());
        }
        self.has_large = true;
        let collection = self
            .contents
            .large
            .iter_mut()
            .find(|it| key.starts_with(it.prefix()));
        let blob = entry.bytes().and_then(|bytes| files::blob_of(&bytes));
        collection
            .ok_or(StorageError::Unreadable)?
            .admit(Row { key, text, blob })
            .await
    }

    async fn store_large(&self) -> Result<usize, StorageError> {
        if !self.has_large {
            return Ok(0);
        }
        let (transaction, mut rows, mut news) = (Transaction::begin().await?, Vec::new(), 0);
        for collection in &self.contents.large {
            let added = collection.additions(&transaction).await?;
            news += added
                .iter()
                .filter(|row| row.key.starts_with(collection.prefix()))
                .count();
            rows.extend(added);
        }
        transaction.commit(&rows, &[]).await.map(|()| news)
    }

    fn store_small(&self) -> Result<usize, Fault> {
        let (mut news, mut all_stored) = (0, true);
        for (kind, key, theirs) in &self.small {
            let ours = storage::read(key);
            if ours.as_ref().is_some_and(|it| {
                (kind.merge)(key, None, it).err() == Some(StorageError::Unreadable)
            }) {
                storage::set_aside(key);
            }
            let merged = (kind.merge)(key, ours.as_ref(), theirs)?;
            if ours.is_none_or(|ours| ours.to_text() != merged.to_text()) {
                all_stored &= storage::write(key, merged, kind.version);
                news += 1;
            }
        }
        all_stored.then_some(news).ok_or(Fault::PartlyStored)
    }
}
