//! Level text: the one form in which levels are typed, stored and shared.

mod error;
mod read;
mod words;
mod write;

use std::str::FromStr;

pub use error::{Fault, TextError};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Draft, Level};

/// The longest level text that is read.
pub const MAX_TEXT_BYTES: usize = 64 * 1024;

impl FromStr for Draft {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Ok(read::read(text)?.0)
    }
}

impl FromStr for Level {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let (draft, line) = read::read(text)?;
        Self::try_from(draft).map_err(|cause| TextError {
            line,
            fault: cause.into(),
        })
    }
}

impl Level {
    /// Reads a file of level text in UTF-8, or in UTF-16 with a byte-order mark.
    pub fn from_file(bytes: &[u8]) -> Result<Self, TextError> {
        check_length(bytes)?;
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
            String::from_utf16_lossy(&units)
        };
        match bytes {
            [0xff, 0xfe, ..] => utf16(u16::from_le_bytes).parse(),
            [0xfe, 0xff, ..] => utf16(u16::from_be_bytes).parse(),
            _ => String::from_utf8_lossy(bytes).parse(),
        }
    }
}

fn check_length(bytes: &[u8]) -> Result<(), TextError> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(TextError {
            line: 1,
            fault: Fault::TooLong,
        });
    }
    Ok(())
}

macro_rules! serde_as_text {
    ($type:ty) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?
                    .parse()
                    .map_err(D::Error::custom)
            }
        }
    };
}

serde_as_text!(Draft);
serde_as_text!(Level);
