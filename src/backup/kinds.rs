//! The kinds of record that a backup carries, and how each is checked and merged.

use serde::{Serialize, de::DeserializeOwned};

use crate::{
    daily, paint, pictures,
    platform::{record, setting, storage},
    shelf::Shelved,
    slide,
};

/// A kind of record in localStorage.
pub(super) struct Small {
    pub prefix: &'static str,
    /// Given a key and an incoming record, what to store there; `None` if the record is unsound.
    pub merged: fn(&str, &str) -> Option<String>,
}

pub(super) const SMALL: &[Small] = &[
    Small {
        prefix: setting::PREFIX,
        merged: setting::merged,
    },
    Small {
        prefix: slide::bests::PREFIX,
        merged: slide::bests::merged,
    },
    Small {
        prefix: paint::stars::PREFIX,
        merged: |key, text| merged_by::<paint::stars::Earned>(key, text, Ord::max),
    },
    Small {
        prefix: daily::PREFIX,
        merged: |key, text| merged_by::<String>(key, text, |ours, _| ours),
    },
];

/// A kind of record in the database. Results are merged by their own store.
pub(super) struct Large {
    pub prefix: &'static str,
    /// The record as we would write it; `None` if it is unsound.
    pub checked: fn(&str) -> Option<String>,
}

pub(super) const LARGE: &[Large] = &[
    Large {
        prefix: pictures::KEY_START,
        checked: checked::<pictures::Record>,
    },
    Large {
        prefix: slide::Save::PREFIX,
        checked: checked::<slide::Save>,
    },
    Large {
        prefix: paint::OwnLevel::PREFIX,
        checked: checked::<paint::OwnLevel>,
    },
];

fn merged_by<T>(key: &str, text: &str, merge: fn(T, T) -> T) -> Option<String>
where
    T: Serialize + DeserializeOwned,
{
    let theirs = record::decode(text).ok()?;
    Some(record::encode(&match storage::load(key) {
        Some(ours) => merge(ours, theirs),
        None => theirs,
    }))
}

fn checked<T: Serialize + DeserializeOwned>(text: &str) -> Option<String> {
    Some(record::encode(&record::decode::<T>(text).ok()?))
}
