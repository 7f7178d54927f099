//! What can go wrong with storage. Each kind is reported once a visit.

use std::cell::RefCell;

use leptos::prelude::*;
use wasm_bindgen::JsValue;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StorageError {
    Blocked,
    Full,
    /// The browser has closed the database, and opening it again did not help.
    Disconnected,
    /// Any other error of the browser's.
    Failed,
    Unreadable,
    /// A record is from a later release. Nothing is written after this.
    Newer,
    /// Everything is being erased. Nothing is written after this.
    Erased,
}

thread_local! {
    static MET: RefCell<Vec<StorageError>> = RefCell::default();
    static LISTENER: RefCell<Option<Callback<StorageError>>> = RefCell::default();
}

impl StorageError {
    /// Tells the player, unless they have been told.
    pub fn report(self) {
        // An embedded puzzle has no storage by design.
        if self.was_met() || super::page::is_embedded() {
            return;
        }
        MET.with_borrow_mut(|met| met.push(self));
        if let Some(listener) = LISTENER.with_borrow(|listener| *listener) {
            listener.run(self);
        }
    }

    /// Stops all writing while everything is erased, or lets it go on because that failed.
    pub fn set_erasing(is_erasing: bool) {
        MET.with_borrow_mut(|met| {
            met.retain(|&error| error != Self::Erased);
            met.extend(is_erasing.then_some(Self::Erased));
        });
    }

    pub(super) fn check_not_halted() -> Result<(), Self> {
        let halt = [Self::Newer, Self::Erased]
            .into_iter()
            .find(|it| it.was_met());
        halt.map_or(Ok(()), Err)
    }

    /// The meaning of an exception from localStorage or IndexedDB.
    pub(super) fn named(name: &str) -> Self {
        match name {
            "QuotaExceededError" => Self::Full,
            "VersionError" => Self::Newer,
            "SecurityError" => Self::Blocked,
            "AbortError" | "InvalidStateError" | "TransactionInactiveError" => Self::Disconnected,
            _ => Self::Failed,
        }
    }

    fn was_met(self) -> bool {
        MET.with_borrow(|met| met.contains(&self))
    }

    /// Names who tells the player. It must be called before anything is loaded.
    pub fn listen(listener: Callback<Self>) {
        LISTENER.set(Some(listener));
    }
}

impl From<JsValue> for StorageError {
    fn from(exception: JsValue) -> Self {
        let name = js_sys::Reflect::get(&exception, &"name".into()).unwrap_or_default();
        Self::named(&name.as_string().unwrap_or_default())
    }
}
