//! A preference that is remembered.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

use super::{record, storage};

pub const PREFIX: &str = "setting.";

/// What a backup needs of a setting, whatever its type.
#[derive(Clone)]
struct Known {
    name: &'static str,
    accepts: fn(&str) -> bool,
    reload: Rc<dyn Fn()>,
}

thread_local! {
    static KNOWN: RefCell<Vec<Known>> = RefCell::default();
}

/// What a setting can hold.
pub trait Value: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Value for T {}

/// A signal with a stored record of its own, so that two tabs never undo each other's changes.
pub struct Setting<T> {
    name: &'static str,
    value: RwSignal<T>,
}

impl<T: Value> Setting<T> {
    pub fn new(name: &'static str, default: T) -> Self {
        let value = RwSignal::new(storage::load(&key(name)).unwrap_or(default));
        register(Known {
            name,
            accepts: |text| record::decode::<T>(text).is_ok(),
            reload: Rc::new(move || {
                _ = storage::load(&key(name)).map(|stored| value.try_set(stored))
            }),
        });
        Self { name, value }
    }

    pub fn get(self) -> T {
        self.value.get()
    }

    pub fn set(self, value: T) {
        storage::save(&key(self.name), &value);
        if self.value.with_untracked(|old| *old != value) {
            self.value.set(value);
        }
    }
}

impl Setting<bool> {
    pub fn toggle(self) {
        self.set(!self.value.get_untracked());
    }
}

fn register(setting: Known) {
    KNOWN.with_borrow_mut(|known| {
        known.retain(|other| other.name != setting.name);
        known.push(setting);
    });
}

/// The record to store when a backup brings this one. A choice made on this device stands.
pub fn merged(stored_key: &str, text: &str) -> Option<String> {
    let refuses = |setting: &Known| key(setting.name) == stored_key && !(setting.accepts)(text);
    let is_sound =
        record::unwrapped(text).is_ok() && !KNOWN.with_borrow(|known| known.iter().any(refuses));
    is_sound.then(|| storage::read(stored_key).unwrap_or_else(|| text.to_owned()))
}

/// Has every setting read its record again.
pub fn reload_all() {
    for setting in KNOWN.with_borrow(Vec::clone) {
        (setting.reload)();
    }
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

// Derived, these would ask that the value be `Copy` too.
impl<T> Clone for Setting<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Setting<T> {}
