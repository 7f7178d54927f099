//! Small records that views can read as they read signals.

use std::{any::Any, marker::PhantomData, sync::Arc};

use leptos::prelude::*;

use super::{changes, lasting::Lasting, record::Record, storage};

/// A record of any kind, so that the wasm holds one cache's code and not one for each kind.
type AnyRecord = Arc<dyn Any + Send + Sync>;

/// The records of one kind, by name. Each has a key of its own, so two tabs lose nothing.
pub struct Stored<T> {
    cache: Cache,
    kind: PhantomData<T>,
}

#[derive(Clone, Copy)]
struct Cache {
    prefix: &'static str,
    /// What has been read since the latest change.
    known: StoredValue<Vec<(String, Option<AnyRecord>)>>,
    changed: Lasting<Trigger>,
}

impl Cache {
    fn new(prefix: &'static str) -> Self {
        let (known, changed) = (StoredValue::new(Vec::new()), Lasting(Trigger::new()));
        changes::watch(prefix, move |_| {
            known.write_value().clear();
            changed.notify();
        });
        Self {
            prefix,
            known,
            changed,
        }
    }

    fn get(self, name: &str, load: fn(&str) -> Option<AnyRecord>) -> Option<AnyRecord> {
        self.changed.track();
        if let Some((_, known)) = self.known.read_value().iter().find(|it| it.0 == name) {
            return known.clone();
        }
        let record = load(&self.key(name));
        self.known
            .write_value()
            .push((name.to_owned(), record.clone()));
        record
    }

    fn key(self, name: &str) -> String {
        [self.prefix, name].concat()
    }
}

impl<T: Record> Stored<T> {
    pub fn new() -> Self {
        Self::at(T::PREFIX)
    }

    /// Those whose keys start like this.
    pub fn at(prefix: &'static str) -> Self {
        Self {
            cache: Cache::new(prefix),
            kind: PhantomData,
        }
    }

    pub fn get(self, name: &str) -> Option<T> {
        let load = |key: &str| Some(Arc::new(storage::load::<T>(key)?) as AnyRecord);
        self.cache.get(name, load)?.downcast_ref().cloned()
    }

    /// In no particular order.
    pub fn all(self) -> Vec<T> {
        self.cache.changed.track();
        storage::load_all(self.cache.prefix)
    }

    /// The names that have a record, in no particular order.
    pub fn names(self) -> Vec<String> {
        self.cache.changed.track();
        let name = |key: &String| key[self.cache.prefix.len()..].to_owned();
        storage::keys(self.cache.prefix).iter().map(name).collect()
    }

    pub fn set(self, name: &str, record: &T) {
        storage::save(&self.cache.key(name), record);
    }

    /// Merges the record with the one that is stored.
    pub fn offer(self, name: &str, record: T) {
        storage::offer(&self.cache.key(name), record);
    }

    pub fn remove(self, name: &str) {
        storage::remove(&self.cache.key(name));
    }
}

// Derived, these would ask that the record be `Copy` too.
impl<T> Clone for Stored<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Stored<T> {}
