//! A preference that is remembered, and is the same in every tab.

use super::{record::Record, stored::Stored};

pub const PREFIX: &str = "setting.";

pub struct Setting<T> {
    usual: Slot<T>,
    /// What stands in for it while a switch is on.
    other: Option<(Stored<bool>, Slot<T>)>,
}

/// Where a value is kept, and what it is until then.
type Slot<T> = (Stored<T>, fn() -> T);

impl<T: Record + PartialEq> Setting<T> {
    pub fn new(key: &'static str, default: fn() -> T) -> Self {
        Self {
            usual: (Stored::at(key), default),
            other: None,
        }
    }

    /// A setting that reads and writes `other` while the switch, which starts off, is on.
    pub fn or_while(self, switch: Setting<bool>, other: Self) -> Self {
        Self {
            other: Some((switch.usual.0, other.usual)),
            ..self
        }
    }

    pub fn get(self) -> T {
        let (stored, default) = self.slot();
        stored.get("").unwrap_or_else(default)
    }

    /// Its own value, whatever stands in for it now.
    pub fn usual(self) -> T {
        Self {
            other: None,
            ..self
        }
        .get()
    }

    /// Whether it has ever been set, to whatever value.
    pub fn is_chosen(self) -> bool {
        self.slot().0.get("").is_some()
    }

    pub fn set(self, value: T) {
        let (stored, _) = self.slot();
        if stored.get("").as_ref() != Some(&value) {
            stored.set("", &value);
        }
    }

    fn slot(self) -> Slot<T> {
        match self.other {
            Some((switch, other)) if switch.get("") == Some(true) => other,
            _ => self.usual,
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

/// Lets settings hold these types, at version 1; or one type, at the version that each value needs.
macro_rules! setting_types {
    ($type:ty, up to $latest:expr, $version:expr) => {
        impl $crate::platform::record::Record for $type {
            const PREFIX: &str = $crate::platform::setting::PREFIX;
            const VERSION: u32 = $latest;

            fn version(&self) -> u32 {
                ($version as fn(Self) -> u32)(self.clone())
            }
        }
    };
    ($($type:ty),*) => {
        $(impl $crate::platform::record::Record for $type {
            const PREFIX: &str = $crate::platform::setting::PREFIX;
        })*
    };
}
pub(crate) use setting_types;

setting_types!(bool, u32, usize, Option<String>);
