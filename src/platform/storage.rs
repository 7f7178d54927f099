//! Small records in localStorage. What can't be stored is kept in memory for the visit.
//!
//! Keys are given without the `tilework.` that sets ours apart from other apps on the origin.

use std::cell::RefCell;

use gloo_storage::{LocalStorage, Storage as _, errors::StorageError as GlooError};
use leptos::prelude::window;

use super::{
    changes::{self, Source},
    random,
    record::{APP_PREFIX, Envelope, Record},
    storage_error::StorageError,
};

thread_local! {
    /// The records that storage refused, with their keys.
    static UNSAVED: RefCell<Vec<(String, Envelope)>> = RefCell::default();
}

/// The record under this key. An unreadable one is set aside and reported.
pub fn load<T: Record>(key: &str) -> Option<T> {
    let record = read(key)?.decode();
    record.inspect_err(|&error| reject(key, error)).ok()
}

/// The records whose keys start like this, in no particular order.
pub fn load_all<T: Record>(start: &str) -> Vec<T> {
    keys(start).iter().filter_map(|key| load(key)).collect()
}

/// Stores the record, and returns whether it will outlast the visit.
pub fn save<T: Record>(key: &str, record: &T) -> bool {
    write(key, record.encode(), T::VERSION)
}

/// Merges the record with the one that is stored now, whichever tab wrote that.
pub fn offer<T: Record>(key: &str, record: T) -> bool {
    match load::<T>(key) {
        Some(ours) => save(key, &ours.merge(record)),
        None => save(key, &record),
    }
}

/// A record as it is stored. One that has no envelope is set aside and reported.
pub fn read(key: &str) -> Option<Envelope> {
    let unsaved = UNSAVED.with_borrow(|all| all.iter().find(|it| it.0 == key).cloned());
    unsaved
        .map(|(_, envelope)| envelope)
        .or_else(|| stored(key))
}

/// Stores an envelope, unless the one that is there has a version past `newest`.
pub fn write(key: &str, envelope: Envelope, newest: u32) -> bool {
    // A newer tab may have written here since this one loaded.
    if stored(key).is_some_and(|old| old.version > newest) {
        StorageError::Newer.report();
    }
    forget_unsaved(key);
    let written = check_writable()
        .and_then(|()| LocalStorage::set(full_key(key), &envelope).map_err(meaning));
    if let Err(error) = written {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.push((key.to_owned(), envelope)));
        error.report();
    }
    changes::notify(key, Source::ThisTab);
    written.is_ok()
}

pub fn remove(key: &str) {
    forget_unsaved(key);
    if check_writable().is_ok() {
        LocalStorage::delete(full_key(key));
    }
    changes::notify(key, Source::ThisTab);
}

/// Our keys that start like this, in no particular order.
pub fn keys(start: &str) -> Vec<String> {
    let mut keys: Vec<String> =
        UNSAVED.with_borrow(|unsaved| unsaved.iter().map(|(key, _)| key.clone()).collect());
    keys.retain(|key| key.starts_with(start));
    let unsaved = keys.len();
    if check_readable().is_ok() {
        for key in js_sys::Object::keys(&LocalStorage::raw()) {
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

/// Deletes all of our records, and nothing of another app's.
pub fn erase() {
    if check_readable().is_ok() {
        keys("")
            .iter()
            .for_each(|key| LocalStorage::delete(full_key(key)));
    }
}

/// Moves an unreadable record out of the way, where nothing will overwrite it, and says so.
pub fn set_aside(key: &str) {
    if check_writable().is_ok()
        && let Ok(Some(text)) = LocalStorage::raw().get_item(&full_key(key))
    {
        StorageError::Unreadable.report();
        // Removed first, so that the copy has room in a full store.
        LocalStorage::delete(full_key(key));
        let aside = full_key(&format!("aside.{key}.{}", random::unique_id()));
        if let Err(exception) = LocalStorage::raw().set_item(&aside, &text) {
            StorageError::from(exception).report();
        }
    }
}

fn stored(key: &str) -> Option<Envelope> {
    check_readable().inspect_err(|error| error.report()).ok()?;
    match LocalStorage::get(full_key(key)) {
        Err(GlooError::KeyNotFound(_)) => None,
        found => found.map_err(|error| reject(key, meaning(error))).ok(),
    }
}

fn reject(key: &str, error: StorageError) {
    error.report();
    if error == StorageError::Unreadable {
        set_aside(key);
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

/// gloo-storage throws where storage is blocked or corrupt, and Rust can't catch that.
fn check_readable() -> Result<(), StorageError> {
    let store = window().local_storage()?.ok_or(StorageError::Blocked)?;
    Ok(store.get_item(APP_PREFIX).map(drop)?)
}

fn check_writable() -> Result<(), StorageError> {
    StorageError::check_not_halted()?;
    check_readable()
}
