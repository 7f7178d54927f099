//! What a backup needs to know of the kinds of record in it. The app lists them.

use std::pin::Pin;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::platform::{
    database::{self, Row, Transaction},
    random,
    record::{Envelope, Kind, Record},
    setting::{self, setting_types},
    storage_error::StorageError,
};

pub type Task<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

pub struct Contents {
    /// Each setting, under its whole key.
    pub settings: Vec<Kind>,
    /// The other kinds in localStorage.
    pub small: Vec<Kind>,
    /// The kinds in the database.
    pub large: Vec<Box<dyn Collection>>,
}

/// A setting that this release has no use for, which travels all the same.
#[derive(Clone, Serialize, Deserialize)]
struct OtherSetting(Box<RawValue>);

setting_types!(OtherSetting);

impl Contents {
    pub(super) fn small_prefixes(&self) -> impl Iterator<Item = &'static str> {
        let others = self.small.iter().map(|kind| kind.prefix);
        std::iter::once(setting::PREFIX).chain(others)
    }

    pub(super) fn small_kind(&self, key: &str) -> Option<Kind> {
        let setting = self
            .settings
            .iter()
            .copied()
            .find(|kind| kind.prefix == key);
        let mut families = self
            .small
            .iter()
            .copied()
            .chain([Kind::of::<OtherSetting>()]);
        setting.or_else(|| families.find(|kind| key.starts_with(kind.prefix)))
    }
}

/// The rows of one kind in the database, on their way out or in.
pub trait Collection {
    fn prefix(&self) -> &'static str;

    /// Every sound row.
    fn export(&self) -> Task<'_, Vec<Row>>;

    /// Checks a row of a file, and holds it.
    fn admit(&mut self, row: Row) -> Task<'_, Result<(), StorageError>>;

    /// What the transaction must commit to add the rows that are held.
    fn additions<'a>(
        &'a self,
        transaction: &'a Transaction,
    ) -> Task<'a, Result<Vec<Row>, StorageError>>;
}

/// Records that stand alone. One that each side has edited is kept in both forms.
pub struct RecordCollection {
    kind: Kind,
    is_whole: fn(Row) -> Task<'static, bool>,
    rows: Vec<Row>,
}

impl RecordCollection {
    pub fn of<T: Record>() -> Box<Self> {
        Self::with_bytes::<T>(|_| Box::pin(async { true }))
    }

    /// `is_whole` checks the bytes that come with a row.
    pub fn with_bytes<T: Record>(is_whole: fn(Row) -> Task<'static, bool>) -> Box<Self> {
        let (kind, rows) = (Kind::of::<T>(), Vec::new());
        Box::new(Self {
            kind,
            is_whole,
            rows,
        })
    }

    /// The row as this release would write it.
    fn checked(&self, row: Row) -> Result<Row, StorageError> {
        let text = (self.kind.merge)(&row.key, None, &Envelope::parse(&row.text)?)?.to_text();
        Ok(Row { text, ..row })
    }

    fn addition(&self, row: &Row, ours: &[Row]) -> Option<Row> {
        if ours.iter().all(|our| our.key != row.key) {
            return Some(row.clone());
        }
        // A picture's key comes of its bytes, so the two differ at most in name and crop.
        let is_news = row.blob.is_none() && ours.iter().all(|our| our.text != row.text);
        is_news.then(|| Row {
            key: format!("{}{}", self.kind.prefix, random::unique_id()),
            ..row.clone()
        })
    }
}

impl Collection for RecordCollection {
    fn prefix(&self) -> &'static str {
        self.kind.prefix
    }

    fn export(&self) -> Task<'_, Vec<Row>> {
        Box::pin(async {
            // With the database blocked there are only the small records, and the player hears so.
            let rows = database::list_or_report(self.kind.prefix).await;
            let checked = |row| self.checked(row).map_err(StorageError::report).ok();
            rows.into_iter().filter_map(checked).collect()
        })
    }

    fn admit(&mut self, row: Row) -> Task<'_, Result<(), StorageError>> {
        Box::pin(async {
            let row = self.checked(row)?;
            let admitted = (self.is_whole)(row.clone())
                .await
                .then(|| self.rows.push(row));
            admitted.ok_or(StorageError::Unreadable)
        })
    }

    fn additions<'a>(
        &'a self,
        transaction: &'a Transaction,
    ) -> Task<'a, Result<Vec<Row>, StorageError>> {
        Box::pin(async {
            let ours = transaction.list(self.kind.prefix).await?;
            Ok(self
                .rows
                .iter()
                .filter_map(|row| self.addition(row, &ours))
                .collect())
        })
    }
}
