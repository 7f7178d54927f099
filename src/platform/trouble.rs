//! What can go wrong with storage. Each kind is reported once a visit.

use std::cell::RefCell;

use leptos::prelude::*;
use wasm_bindgen::JsValue;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Trouble {
    #[error("This browser blocks storage, so nothing is being saved. You can still play.")]
    Blocked,
    #[error("Storage is full, so nothing new is being saved. You can still play.")]
    Full,
    #[error("Some saved data could not be read, and has been set aside. You can still play.")]
    Unreadable,
    #[error(
        "Your saved data is from a newer Tilework, so this tab has stopped saving. Reload to update."
    )]
    Newer,
    #[error("Your data is being erased.")]
    Erased,
}

thread_local! {
    static MET: RefCell<Vec<Trouble>> = RefCell::default();
    static LISTENER: RefCell<Option<Callback<Trouble>>> = RefCell::default();
}

impl Trouble {
    /// Tells the player, unless they have been told.
    pub fn report(self) {
        if self.was_met() {
            return;
        }
        MET.with_borrow_mut(|met| met.push(self));
        if let Some(listener) = LISTENER.with_borrow(|listener| *listener) {
            listener.run(self);
        }
    }

    pub(super) fn was_met(self) -> bool {
        MET.with_borrow(|met| met.contains(&self))
    }

    /// Names who tells the player. It must be called before anything is loaded.
    pub fn listen(listener: Callback<Self>) {
        LISTENER.set(Some(listener));
    }
}

/// The meaning of an exception from localStorage or IndexedDB.
impl From<JsValue> for Trouble {
    fn from(exception: JsValue) -> Self {
        let name = js_sys::Reflect::get(&exception, &"name".into()).unwrap_or_default();
        match name.as_string().as_deref() {
            Some("QuotaExceededError") => Self::Full,
            Some("VersionError") => Self::Newer,
            _ => Self::Blocked,
        }
    }
}
