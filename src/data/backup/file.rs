//! The backup file: JSON that holds each stored record, one to a line, under its key.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::scanner::Frame;
use crate::{
    platform::{storage_error::StorageError, text_file::TextError},
    text::{Words, t},
};

const FORMAT: &str = "tilework-backup";
const VERSION: u32 = 1;
pub(super) const MAX_BYTES: u32 = 400 << 20;
pub(super) const MAX_RECORDS: usize = 500_000;
const MAX_KEY_BYTES: usize = 200;

/// Why a whole file is refused.
#[derive(Debug, PartialEq)]
pub(super) enum Fault {
    Text(TextError),
    Storage(StorageError),
    OtherFormat,
    Newer,
    /// At this line.
    Damaged(usize),
    TooLarge,
}

impl From<TextError> for Fault {
    fn from(error: TextError) -> Self {
        Self::Text(error)
    }
}

impl Words for Fault {
    fn words(&self) -> String {
        match self {
            Self::Text(error) => error.words(),
            Self::Storage(error) => error.words(),
            Self::OtherFormat => t!("backup.other-format"),
            Self::Newer => t!("backup.newer"),
            Self::Damaged(line) => t!("backup.damaged", line),
            Self::TooLarge => t!(
                "backup.too-large",
                megabytes = MAX_BYTES >> 20,
                records = MAX_RECORDS
            ),
        }
    }
}

/// Whether a file that starts like this is meant as a backup.
pub fn claims(name: &str, start: &str) -> bool {
    name.starts_with(FORMAT) || start.contains(FORMAT)
}

#[derive(Deserialize)]
struct Document {
    format: String,
    version: u32,
    records: Option<[(); 0]>,
}

/// Checks that the file is a backup that this release can read.
pub(super) fn check(frame: &Frame) -> Result<(), Fault> {
    let text = String::from_utf8_lossy(&frame.text);
    let document: Document =
        serde_json::from_str(&text).map_err(|error| match text.contains(FORMAT) {
            true => Fault::Damaged(frame.break_line.unwrap_or(error.line())),
            false => Fault::OtherFormat,
        })?;
    match (document.format.as_str(), document.version, document.records) {
        (FORMAT, VERSION, Some(_)) => Ok(()),
        (FORMAT, version, _) if version > VERSION => Err(Fault::Newer),
        _ => Err(Fault::OtherFormat),
    }
}

#[derive(Deserialize)]
pub(super) struct Entry<'a> {
    pub key: String,
    #[serde(borrow)]
    record: &'a RawValue,
    bytes: Option<String>,
}

impl<'a> Entry<'a> {
    pub fn read(text: &'a str) -> Option<Self> {
        let entry = serde_json::from_str::<Self>(text).ok();
        entry.filter(|entry| entry.key.len() <= MAX_KEY_BYTES)
    }

    /// The record as storage holds it.
    pub fn text(&self) -> &str {
        self.record.get()
    }

    pub fn bytes(&self) -> Option<Vec<u8>> {
        BASE64_STANDARD.decode(self.bytes.as_ref()?).ok()
    }
}

/// The name, or else the key, in what is left of a damaged entry.
pub(super) fn name_in(text: &str) -> Option<String> {
    // The second is how a level's text holds its name.
    let marks = [
        (r#""name":"#, "\""),
        (r#"\nname \"#, "\\\""),
        (r#""key""#, "\""),
    ];
    marks.into_iter().find_map(|(mark, end)| {
        let (_, rest) = text.split_once(mark)?.1.split_once('"')?;
        let name = rest.split(end).next().filter(|it| !it.is_empty())?;
        Some(name.chars().take(60).collect())
    })
}

pub(super) fn opening() -> String {
    format!(r#"{{"format":"{FORMAT}","version":{VERSION},"records":["#)
}

/// The line of a record, when so many have gone before it.
pub(super) fn line(earlier: usize, key: &str, record: &str, bytes: Option<&[u8]>) -> String {
    let comma = if earlier == 0 { "" } else { "," };
    let key = serde_json::to_string(key).unwrap_or_default();
    let bytes = bytes.map(|bytes| format!(r#","bytes":"{}""#, BASE64_STANDARD.encode(bytes)));
    let bytes = bytes.unwrap_or_default();
    format!("{comma}\n{{\"key\":{key},\"record\":{record}{bytes}}}")
}

pub(super) const CLOSING: &str = "\n]}\n";

#[cfg(test)]
mod tests;
