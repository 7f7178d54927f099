//! Small records in localStorage. What can't be stored is kept in memory for the visit.
//!
//! Keys are given without the `tilework.` that sets ours apart from other apps on the origin.

use std::cell::RefCell;

use gloo_storage::{LocalStorage, Storage as _, errors::StorageError as GlooError};
use leptos::prelude::window;
use web_sys::Storage;

use super::{
    changes::{self, Source},
    page, random,
    record::{APP_PREFIX, Envelope, Record},
    storage_error::StorageError,
};

thread_local! {
    /// The records that storage refused, with their keys.
    static UNSAVED: RefCell<Vec<(String, Envelope)>> = RefCell::default();
}

/// The record under this key. An unreadable one is set aside and reported.
pub fn load<T: Record>(key: &str) -> Option<T> {
    let record = read(key).transpose()?.and_then(|it| it.decode());
    record.inspect_err(|&error| reject(key, error)).ok()
}

/// The records whose keys start like this, in no particular order.
pub fn load_all<T: Record>(start: &str) -> Vec<T> {
    keys(start).iter().filter_map(|key| load(key)).collect()
}

/// Stores the record, and returns whether it will outlast the visit.
pub fn save<T: Record>(key: &str, record: &T) -> bool {
    let written = write(key, record.encode(), T::VERSION);
    written.map_err(StorageError::report).is_ok()
}

/// Merges the record with the one that is stored now, whichever tab wrote that.
pub fn offer<T: Record>(key: &str, record: T) -> bool {
    match load::<T>(key) {
        Some(ours) => save(key, &ours.merge(record)),
        None => save(key, &record),
    }
}

/// A record as it is stored.
pub fn read(key: &str) -> Result<Option<Envelope>, StorageError> {
    match UNSAVED.with_borrow(|all| all.iter().find(|it| it.0 == key).cloned()) {
        Some((_, unsaved)) => Ok(Some(unsaved)),
        None => stored(key),
    }
}

/// Stores an envelope, unless what is there can't be seen or has a version past `newest`.
pub fn write(key: &str, envelope: Envelope, newest: u32) -> Result<(), StorageError> {
    // A newer tab may have written here since this one loaded.
    let is_free = match stored(key) {
        Ok(Some(old)) if old.version > newest => {
            StorageError::Newer.report();
            Err(StorageError::Newer)
        }
        Err(StorageError::Unreadable) => set_aside(key),
        other => other.map(drop),
    };
    forget_unsaved(key);
    let written = is_free.and_then(|()| {
        StorageError::check_not_halted()?;
        LocalStorage::set(full_key(key), &envelope).map_err(meaning)
    });
    match written {
        Ok(()) => page::report_stored(&full_key(key)),
        Err(_) => UNSAVED.with_borrow_mut(|unsaved| unsaved.push((key.to_owned(), envelope))),
    }
    changes::notify(key, Source::ThisTab);
    written
}

pub fn remove(key: &str) {
    forget_unsaved(key);
    if StorageError::check_not_halted().is_ok() {
        delete(key).unwrap_or_else(StorageError::report);
    }
    changes::notify(key, Source::ThisTab);
}

/// Our keys that start like this, in no particular order.
pub fn keys(start: &str) -> Vec<String> {
    let mut keys: Vec<String> =
        UNSAVED.with_borrow(|unsaved| unsaved.iter().map(|(key, _)| key.clone()).collect());
    keys.retain(|key| key.starts_with(start));
    let unsaved = keys.len();
    if let Ok(store) = open() {
        for key in js_sys::Object::keys(&store) {
            let key = key.as_string().unwrap_or_default();
            let is_new = |key: &&str| keys[..unsaved].iter().all(|known| known != key);
            let key = key
                .strip_prefix(APP_PREFIX)
                .filter(|key| key.starts_with(start));
            keys.extend(key.filter(is_new).map(str::to_owned));
        }
    }
    keys
}

/// Whether [`keys`] has all that is stored.
pub fn check_open() -> Result<(), StorageError> {
    open().map(drop)
}

/// Deletes all of our records, and nothing of another app's.
pub fn erase() -> Result<(), StorageError> {
    let outcomes = Vec::from_iter(keys("").iter().map(|key| delete(key)));
    outcomes.into_iter().fold(check_open(), Result::and)
}

/// Moves an unreadable record out of the way, where nothing will overwrite it, and says so.
pub fn set_aside(key: &str) -> Result<(), StorageError> {
    StorageError::check_not_halted()?;
    let (store, full) = (open()?, full_key(key));
    let Some(text) = store.get_item(&full)? else {
        return Ok(());
    };
    StorageError::Unreadable.report();
    let aside = full_key(&format!("aside.{key}.{}", random::unique_id()));
    store.set_item(&aside, &text)?;
    delete(key)
}

fn stored(key: &str) -> Result<Option<Envelope>, StorageError> {
    let (store, key) = (open()?, full_key(key));
    // Not by gloo-storage, which turns an exception here into one that Rust can't catch.
    let text = store.get_item(&key).or_else(|_| store.get_item(&key))?;
    text.as_deref().map(Envelope::parse).transpose()
}

fn delete(key: &str) -> Result<(), StorageError> {
    let key = full_key(key);
    open()?.remove_item(&key)?;
    page::report_stored(&key);
    Ok(())
}

fn reject(key: &str, error: StorageError) {
    match error {
        StorageError::Unreadable => set_aside(key).unwrap_or_else(StorageError::report),
        _ => error.report(),
    }
}

fn meaning(error: GlooError) -> StorageError {
    match error {
        GlooError::JsError(exception) => StorageError::named(&exception.name),
        _ => StorageError::Unreadable,
    }
}

fn forget_unsaved(key: &str) {
    UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|(other, _)| other != key));
}

fn full_key(key: &str) -> String {
    [APP_PREFIX, key].concat()
}

fn open() -> Result<Storage, StorageError> {
    if page::is_embedded() {
        return Err(StorageError::Blocked);
    }
    window().local_storage()?.ok_or(StorageError::Blocked)
}
