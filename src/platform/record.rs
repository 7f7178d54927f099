//! Kinds of stored record, and the envelope that each is stored in: `{"version":1,"data":…}`.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::storage_error::StorageError;

/// Sets our keys in localStorage apart from those of other apps on the origin.
pub(super) const APP_PREFIX: &str = "tilework.";

/// A kind of stored value.
///
/// An earlier release sets aside a record of its own version that it can't parse, and may still be
/// running in another tab. So raise `VERSION` before storing any value that it could not read.
pub trait Record: Serialize + DeserializeOwned + Clone + Send + Sync + 'static {
    /// What its keys start with.
    const PREFIX: &str;
    const VERSION: u32 = 1;

    /// Reads the data of an earlier version. Override it if that was spelled differently.
    fn upgrade(_version: u32, data: &str) -> Option<Self> {
        serde_json::from_str(data).ok()
    }

    /// The earliest version that can hold this value as it is spelled now.
    fn version(&self) -> u32 {
        Self::VERSION
    }

    /// Override it to keep writing an earlier spelling, for the values that one can hold.
    fn encode(&self) -> Envelope {
        Envelope::new(self.version(), self)
    }

    /// What to keep when another record is offered for this one's key.
    fn merge(self, _theirs: Self) -> Self {
        self
    }

    /// Whether it may be stored under this key.
    fn belongs_at(&self, _key: &str) -> bool {
        true
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Envelope {
    pub version: u32,
    // A later version may keep its data under another name.
    data: Option<Box<RawValue>>,
}

impl Envelope {
    pub fn new<T: Serialize + ?Sized>(version: u32, value: &T) -> Self {
        // Our records have only text for keys, which is all that JSON can refuse.
        let data = serde_json::value::to_raw_value(value).ok();
        Self { version, data }
    }

    pub fn parse(text: &str) -> Result<Self, StorageError> {
        serde_json::from_str(text).map_err(|_| StorageError::Unreadable)
    }

    pub fn decode<T: Record>(&self) -> Result<T, StorageError> {
        let record = match self.version {
            0 => None,
            version if version > T::VERSION => return Err(StorageError::Newer),
            version if version < T::VERSION => T::upgrade(version, self.data()),
            _ => serde_json::from_str(self.data()).ok(),
        };
        record.ok_or(StorageError::Unreadable)
    }

    pub fn to_text(&self) -> String {
        format!(r#"{{"version":{},"data":{}}}"#, self.version, self.data())
    }

    fn data(&self) -> &str {
        self.data.as_deref().map_or("null", RawValue::get)
    }
}

/// Reads a record from the text of its envelope.
pub fn decode<T: Record>(text: &str) -> Result<T, StorageError> {
    Envelope::parse(text)?.decode()
}

/// What a plain value is called in records, keys and links, such as `very-hard`.
pub fn code<T: Serialize>(value: &T) -> String {
    let json = serde_json::to_string(value).unwrap_or_default();
    json.replace('"', "")
}

/// A kind of record with its type erased, so that a backup can list many.
#[derive(Clone, Copy)]
pub struct Kind {
    pub prefix: &'static str,
    pub version: u32,
    /// Given a key, the record that is there and an incoming one: what to store, if it is sound.
    pub merge: fn(&str, Option<&Envelope>, &Envelope) -> Result<Envelope, StorageError>,
}

impl Kind {
    pub const fn of<T: Record>() -> Self {
        Self::at::<T>(T::PREFIX)
    }

    /// The records of that type whose keys start like this.
    pub const fn at<T: Record>(prefix: &'static str) -> Self {
        let merge = |key: &str, ours: Option<&Envelope>, theirs: &Envelope| {
            let theirs: T = theirs.decode()?;
            if !theirs.belongs_at(key) {
                return Err(StorageError::Unreadable);
            }
            Ok(match ours.map(Envelope::decode::<T>) {
                Some(Ok(ours)) => ours.merge(theirs).encode(),
                _ => theirs.encode(),
            })
        };
        Self {
            prefix,
            version: T::VERSION,
            merge,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Version 1 was the number alone.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Count {
        count: u8,
    }

    impl Record for Count {
        const PREFIX: &str = "count.";
        const VERSION: u32 = 2;

        fn upgrade(_version: u32, data: &str) -> Option<Self> {
            data.parse().ok().map(|count| Self { count })
        }
    }

    #[test]
    fn each_kind_judges_a_version_by_its_own() {
        let three = Count { count: 3 };
        assert_eq!(decode(r#"{"version":1,"data":3}"#), Ok(three.clone()));
        assert_eq!(decode(&three.encode().to_text()), Ok(three.clone()));
        assert_eq!(
            decode::<bool>(&three.encode().to_text()),
            Err(StorageError::Newer)
        );
        assert_eq!(
            decode::<Count>(r#"{"version":3}"#),
            Err(StorageError::Newer)
        );
        assert_eq!(
            decode::<Count>(r#"{"version":2,"data":3}"#),
            Err(StorageError::Unreadable)
        );
    }
}
