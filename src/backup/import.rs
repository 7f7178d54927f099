//! Merges a backup into what is stored. The whole file is checked before anything is written.

use tilework_engine::slide::stats::GameResult;
use web_sys::File;

use super::{
    file::{self, Entry, Fault, MOST_BYTES},
    kinds::{LARGE, SMALL, Small},
};
use crate::{
    pictures,
    platform::{
        chance,
        database::{Row, Transaction},
        files, record, storage, text_file, time,
    },
    stats::store,
};

/// How many records are checked between two chances for the page to draw.
const BATCH: usize = 1000;
const MOST_KEY_BYTES: usize = 200;

/// The checked content of a file.
#[derive(Default)]
struct Incoming {
    small: Vec<(&'static Small, String, String)>,
    rows: Vec<Row>,
    results: Vec<GameResult>,
}

/// Returns how many records were new or better.
pub(super) async fn merge(file: &File) -> Result<usize, Fault> {
    let text = text_file::read(file, MOST_BYTES).await?;
    let mut incoming = Incoming::default();
    for (entry, number) in file::read(&text)?.into_iter().zip(1..) {
        if incoming.admit(&entry).await.is_none() {
            return Err(Fault::BadRecord(
                number,
                entry.key.chars().take(40).collect(),
            ));
        }
        if number % BATCH == 0 {
            time::next_turn().await;
        }
    }
    incoming.store().await
}

impl Incoming {
    async fn admit(&mut self, entry: &Entry<'_>) -> Option<()> {
        let (key, text) = (entry.key.clone(), entry.text());
        if key.len() > MOST_KEY_BYTES {
            return None;
        } else if let Some(kind) = SMALL.iter().find(|kind| key.starts_with(kind.prefix)) {
            (kind.merged)(&key, text)?;
            self.small.push((kind, key, text.to_owned()));
        } else if let Some(kind) = LARGE.iter().find(|kind| key.starts_with(kind.prefix)) {
            let blob = entry.bytes().and_then(|bytes| files::blob_of(&bytes));
            let row = Row {
                text: (kind.checked)(text)?,
                key,
                blob,
            };
            if kind.prefix == pictures::KEY_START && !pictures::is_whole(&row).await {
                return None;
            }
            self.rows.push(row);
        } else {
            let result: GameResult = record::decode(text).ok()?;
            (key == store::result_key(result.summary().id)).then(|| self.results.push(result))?;
        }
        Some(())
    }

    /// The database goes first: it takes all or nothing, and is the likelier to be full.
    async fn store(self) -> Result<usize, Fault> {
        let (mut news, mut all_stored) = (0, true);
        if !self.rows.is_empty() || !self.results.is_empty() {
            let transaction = Transaction::begin().await?;
            let mut rows = store::rows_to_add(&transaction, &self.results).await?;
            news += rows
                .iter()
                .filter(|row| row.key.starts_with(store::RESULTS))
                .count();
            for kind in LARGE {
                let ours = transaction.list(kind.prefix).await?;
                let theirs = self
                    .rows
                    .iter()
                    .filter(|row| row.key.starts_with(kind.prefix));
                for row in theirs.filter_map(|row| addition(row, &ours, kind.prefix)) {
                    rows.push(row);
                    news += 1;
                }
            }
            transaction.commit(&rows, &[]).await?;
        }
        for (kind, key, text) in self.small {
            let merged = (kind.merged)(&key, &text);
            if let Some(merged) =
                merged.filter(|merged| storage::read(&key).as_ref() != Some(merged))
            {
                all_stored &= storage::write(&key, merged);
                news += 1;
            }
        }
        all_stored.then_some(news).ok_or(Fault::PartlyStored)
    }
}

/// The row to store, if it is news. A record that each side has edited is kept in both forms.
fn addition(row: &Row, ours: &[Row], prefix: &str) -> Option<Row> {
    if ours.iter().all(|our| our.key != row.key) {
        return Some(row.clone());
    }
    // A picture's key comes of its bytes, so the two differ at most in name and crop.
    let is_news = row.blob.is_none() && ours.iter().all(|our| our.text != row.text);
    is_news.then(|| Row {
        key: format!("{prefix}{}", chance::unique_id()),
        ..row.clone()
    })
}
