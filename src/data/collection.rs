//! What a backup and Recently deleted need to know of each kind of record. The app lists them.

use std::pin::Pin;

use crate::{
    platform::{
        database::{NewRow, Transaction},
        storage_error::StorageError,
    },
    text::t,
    ui::Progress,
};

pub type Task<'a, T> = Pin<Box<dyn Future<Output = Result<T, StorageError>> + 'a>>;

/// In the order of a backup's file.
pub type Contents = Vec<Box<dyn Collection>>;

/// What a player would call a record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Category {
    Picture,
    Save,
    Level,
    Result,
    Game,
    Design,
    /// Settings, bests, stars and the like.
    Small,
}

impl Category {
    /// `3 pictures`
    pub fn counted(self, count: usize) -> String {
        match self {
            Self::Picture => t!("pictures.count", count),
            Self::Save => t!("data.saves", count),
            Self::Level => t!("data.levels", count),
            Self::Result => t!("data.results", count),
            Self::Game => t!("data.games", count),
            Self::Design => t!("data.designs", count),
            Self::Small => t!("data.small", count),
        }
    }

    /// `pictures`
    pub fn plural(self) -> String {
        let kind = format!("{self:?}").to_ascii_lowercase();
        t!("data.kind", kind)
    }
}

/// A record as a list shows it.
pub struct Description {
    pub name: String,
    pub details: String,
    /// How many of its first bytes are a small picture of it.
    pub thumbnail_bytes: u32,
}

impl Description {
    pub fn named(name: String) -> Self {
        Self {
            name,
            details: String::new(),
            thumbnail_bytes: 0,
        }
    }
}

/// A backup that is being written.
pub trait Export {
    fn add(&mut self, key: &str, record: &str, bytes: Option<&[u8]>);

    /// Names a record that can't be read.
    fn leave_out(&mut self, key: &str, name: Option<String>);
}

/// The records of one kind, on their way out or in.
pub trait Collection {
    fn category(&self) -> Category;

    fn holds(&self, key: &str) -> bool;

    fn describe(&self, _text: &str) -> Option<Description> {
        None
    }

    /// Writes every record that an import would accept. After an error, some may be missing.
    fn export<'a>(&'a self, export: &'a mut dyn Export, progress: &'a Progress) -> Task<'a, ()>;

    /// Checks a record from outside, and holds it.
    fn admit(&mut self, row: NewRow) -> Task<'_, ()>;

    /// Whether [`add_rows`](Self::add_rows) has anything to do.
    fn has_rows(&self) -> bool {
        false
    }

    /// Puts what it holds into the database, and returns how much of that was news.
    fn add_rows<'a>(&'a self, _: &'a Transaction, _: &'a Progress) -> Task<'a, usize> {
        Box::pin(async { Ok(0) })
    }

    /// The same for localStorage, once the database has taken its part.
    fn add_small<'a>(&'a self, _: &'a Progress) -> Task<'a, usize> {
        Box::pin(async { Ok(0) })
    }
}
