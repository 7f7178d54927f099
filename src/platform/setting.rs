//! A preference that is remembered.

use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

use super::storage;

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

fn key(name: &str) -> String {
    format!("setting.{name}")
}

// Derived, these would ask that the value be `Copy` too.
impl<T> Clone for Setting<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Setting<T> {}
