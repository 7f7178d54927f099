//! Small records that views can read as they read signals.

use leptos::prelude::*;

use super::{changes, record::Record, storage};

/// The records of one kind, by name. Each has a key of its own, so two tabs lose nothing.
pub struct Stored<T> {
    prefix: &'static str,
    /// What has been read since the latest change.
    cache: StoredValue<Vec<(String, Option<T>)>>,
    changed: Trigger,
}

impl<T: Record> Stored<T> {
    pub fn new() -> Self {
        Self::at(T::PREFIX)
    }

    /// Those whose keys start like this.
    pub fn at(prefix: &'static str) -> Self {
        let (cache, changed) = (StoredValue::new(Vec::new()), Trigger::new());
        changes::watch(prefix, move |_| {
            cache.set_value(Vec::new());
            changed.notify();
        });
        Self {
            prefix,
            cache,
            changed,
        }
    }

    pub fn get(self, name: &str) -> Option<T> {
        self.changed.track();
        if let Some((_, known)) = self.cache.read_value().iter().find(|it| it.0 == name) {
            return known.clone();
        }
        let record: Option<T> = storage::load(&self.key(name));
        self.cache
            .write_value()
            .push((name.to_owned(), record.clone()));
        record
    }

    /// In no particular order.
    pub fn all(self) -> Vec<T> {
        self.changed.track();
        storage::load_all(self.prefix)
    }

    pub fn set(self, name: &str, record: &T) {
        storage::save(&self.key(name), record);
    }

    /// Merges the record with the one that is stored.
    pub fn offer(self, name: &str, record: T) {
        storage::offer(&self.key(name), record);
    }

    pub fn remove(self, name: &str) {
        storage::remove(&self.key(name));
    }

    fn key(self, name: &str) -> String {
        [self.prefix, name].concat()
    }
}

// Derived, these would ask that the record be `Copy` too.
impl<T> Clone for Stored<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Stored<T> {}
