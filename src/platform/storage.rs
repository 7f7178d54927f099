//! Small records in localStorage. What can't be stored is kept in memory for the visit.
//!
//! Keys are given without the `tilework.` that sets ours apart from other apps on the origin.

use std::cell::RefCell;

use gloo_storage::{LocalStorage, Storage as _};
use leptos::{ev, prelude::window};
use serde::{Serialize, de::DeserializeOwned};
use web_sys::{Storage, StorageEvent};

use super::{chance, page, record, trouble::Trouble};

const PREFIX: &str = "tilework.";

thread_local! {
    /// Keys and texts that storage refused.
    static UNSAVED: RefCell<Vec<(String, String)>> = RefCell::default();
}

/// The record under this key. An unreadable one is set aside and reported.
pub fn load<T: DeserializeOwned>(key: &str) -> Option<T> {
    record::decode(&read(key)?)
        .inspect_err(|&trouble| reject(key, trouble))
        .ok()
}

/// Stores the record, and returns whether it will outlast the visit.
pub fn save<T: Serialize>(key: &str, value: &T) -> bool {
    write(key, record::encode(value))
}

pub fn remove(key: &str) {
    forget_unsaved(key);
    if let Ok(store) = writable_store() {
        let _ = store.remove_item(&full_key(key));
    }
}

/// Our keys that start like this, in no particular order.
pub fn keys(start: &str) -> Vec<String> {
    let mut keys: Vec<String> =
        UNSAVED.with_borrow(|unsaved| unsaved.iter().map(|(key, _)| key.clone()).collect());
    if let Ok(store) = store() {
        let stored: Vec<String> = (0..store.length().unwrap_or(0))
            .filter_map(|index| Some(store.key(index).ok()??.strip_prefix(PREFIX)?.to_owned()))
            .filter(|key| !keys.contains(key))
            .collect();
        keys.extend(stored);
    }
    keys.retain(|key| key.starts_with(start));
    keys
}

/// A plain value's stored name, such as `very-hard`, to build a key from.
pub fn key_part<T: Serialize>(value: &T) -> String {
    serde_json::to_string(value)
        .unwrap_or_default()
        .replace('"', "")
}

/// Runs when another tab changes a key that starts like this.
pub fn watch(start: &str, handler: impl Fn() + 'static) {
    let start = full_key(start);
    page::listen(ev::storage, move |event| {
        if event.key().is_none_or(|key| key.starts_with(&start)) {
            handler();
        }
    });
}

/// Runs every [`watch`] in this tab, after records were written behind their owners' backs.
pub fn wake_watchers() {
    if let Ok(event) = StorageEvent::new("storage") {
        let _ = window().dispatch_event(&event);
    }
}

/// Deletes all of our records, and nothing of another app's.
pub fn erase() {
    if let Ok(store) = store() {
        for key in keys("") {
            let _ = store.remove_item(&full_key(&key));
        }
    }
}

/// Moves a record out of the way, where nothing will overwrite it.
pub(super) fn set_aside(key: &str) {
    let Some(text) = read(key) else { return };
    // Removed first, so that the copy has room in a full store.
    remove(key);
    write(&format!("aside.{key}.{}", chance::unique_id()), text);
}

fn reject(key: &str, trouble: Trouble) {
    trouble.report();
    if trouble == Trouble::Unreadable {
        set_aside(key);
    }
}

/// A record as it is stored.
pub fn read(key: &str) -> Option<String> {
    let unsaved = UNSAVED.with_borrow(|unsaved| {
        let entry = unsaved.iter().find(|(other, _)| other == key);
        entry.map(|(_, text)| text.clone())
    });
    unsaved.or_else(|| stored(key))
}

fn stored(key: &str) -> Option<String> {
    let text = store().and_then(|store| Ok(store.get_item(&full_key(key))?));
    text.inspect_err(|trouble| trouble.report()).ok()?
}

/// Stores a record that is already encoded.
pub fn write(key: &str, text: String) -> bool {
    // A newer tab may have written here since this one loaded.
    if stored(key).is_some_and(|old| record::unwrapped(&old) == Err(Trouble::Newer)) {
        Trouble::Newer.report();
    }
    forget_unsaved(key);
    let written = writable_store().and_then(|store| Ok(store.set_item(&full_key(key), &text)?));
    if let Err(trouble) = written {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.push((key.to_owned(), text)));
        trouble.report();
    }
    written.is_ok()
}

fn forget_unsaved(key: &str) {
    UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|(other, _)| other != key));
}

fn full_key(key: &str) -> String {
    format!("{PREFIX}{key}")
}

fn store() -> Result<Storage, Trouble> {
    // gloo-storage throws where storage is blocked, and Rust can't catch that.
    match window().local_storage() {
        Ok(Some(_)) => Ok(LocalStorage::raw()),
        _ => Err(Trouble::Blocked),
    }
}

fn writable_store() -> Result<Storage, Trouble> {
    check_not_halted()?;
    store()
}

pub(super) fn check_not_halted() -> Result<(), Trouble> {
    match [Trouble::Newer, Trouble::Erased]
        .into_iter()
        .find(|trouble| trouble.was_met())
    {
        Some(trouble) => Err(trouble),
        None => Ok(()),
    }
}
