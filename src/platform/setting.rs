//! A preference that is remembered, and is the same in every tab.

use super::{record::Record, stored::Stored};

pub const PREFIX: &str = "setting.";

pub struct Setting<T> {
    stored: Stored<T>,
    default: fn() -> T,
}

impl<T: Record + PartialEq> Setting<T> {
    pub fn new(key: &'static str, default: fn() -> T) -> Self {
        let stored = Stored::at(key);
        Self { stored, default }
    }

    pub fn get(self) -> T {
        self.stored.get("").unwrap_or_else(self.default)
    }

    /// Whether it has ever been set, to whatever value.
    pub fn is_chosen(self) -> bool {
        self.stored.get("").is_some()
    }

    pub fn set(self, value: T) {
        if self.stored.get("").as_ref() != Some(&value) {
            self.stored.set("", &value);
        }
    }
}

impl Setting<bool> {
    pub fn toggle(self) {
        self.set(!self.get());
    }
}

// Derived, these would ask that the value be `Copy` too.
impl<T> Clone for Setting<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Setting<T> {}

/// Declares a struct of settings, each as `field: Type = ("stored name", default)`, with `load()`
/// and with the `KINDS` that a backup checks them by.
macro_rules! settings {
    ($visibility:vis struct $name:ident {
        $($(#[$doc:meta])* $field:ident: $type:ty = ($key:literal, $default:expr),)*
    }) => {
        #[derive(Clone, Copy)]
        $visibility struct $name {
            $($(#[$doc])* pub $field: $crate::platform::setting::Setting<$type>,)*
        }

        impl $name {
            pub const KINDS: &[$crate::platform::record::Kind] =
                &[$($crate::platform::record::Kind::at::<$type>(concat!("setting.", $key)),)*];

            pub fn load() -> Self {
                use $crate::platform::setting::Setting;
                Self { $($field: Setting::new(concat!("setting.", $key), || $default),)* }
            }
        }
    };
}
pub(crate) use settings;

/// Lets settings hold these types, at version 1.
macro_rules! setting_types {
    ($($type:ty),*) => {
        $(impl $crate::platform::record::Record for $type {
            const PREFIX: &str = $crate::platform::setting::PREFIX;
        })*
    };
}
pub(crate) use setting_types;

setting_types!(bool, usize, Option<String>);
