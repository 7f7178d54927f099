//! The backup file: JSON that holds each stored record, one to a line, under its key.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{
    platform::{storage_error::StorageError, text_file::TextError},
    text::{Words, t},
};

const FORMAT: &str = "tilework-backup";
const VERSION: u32 = 1;
pub(super) const MAX_BYTES: u32 = 400 << 20;
pub(super) const MAX_RECORDS: usize = 500_000;

#[derive(Debug, PartialEq)]
pub(super) enum Fault {
    Text(TextError),
    Storage(StorageError),
    NotLoaded,
    OtherFormat,
    Newer,
    /// At this line.
    Damaged(usize),
    /// Its number and its key.
    BadRecord(usize, String),
    TooLarge,
    PartlyStored,
}

impl From<StorageError> for Fault {
    fn from(error: StorageError) -> Self {
        Self::Storage(error)
    }
}

impl Words for Fault {
    fn words(&self) -> String {
        match self {
            Self::Text(error) => error.words(),
            Self::Storage(error) => error.words(),
            Self::NotLoaded => t!("lazy.not-loaded"),
            Self::OtherFormat => t!("backup.other-format"),
            Self::Newer => t!("backup.newer"),
            Self::Damaged(line) => t!("backup.damaged", line),
            Self::BadRecord(number, key) => t!("backup.bad-record", number, key),
            Self::TooLarge => t!(
                "backup.too-large",
                megabytes = MAX_BYTES >> 20,
                records = MAX_RECORDS
            ),
            Self::PartlyStored => t!("backup.partly-stored"),
        }
    }
}

#[derive(Deserialize)]
struct Document<'a> {
    format: String,
    version: u32,
    // Left unread until the version is known to be ours.
    #[serde(borrow)]
    records: Option<&'a RawValue>,
}

#[derive(Deserialize)]
pub(super) struct Entry<'a> {
    pub key: String,
    #[serde(borrow)]
    record: &'a RawValue,
    bytes: Option<String>,
}

impl Entry<'_> {
    /// The record as storage holds it.
    pub fn text(&self) -> &str {
        self.record.get()
    }

    pub fn bytes(&self) -> Option<Vec<u8>> {
        BASE64_STANDARD.decode(self.bytes.as_ref()?).ok()
    }
}

/// Whether a file that starts like this is meant as a backup.
pub fn claims(name: &str, start: &str) -> bool {
    name.starts_with(FORMAT) || start.contains(FORMAT)
}

pub(super) fn read(text: &str) -> Result<Vec<Entry<'_>>, Fault> {
    let document: Document =
        serde_json::from_str(text).map_err(|error| match text.contains(FORMAT) {
            true => Fault::Damaged(error.line()),
            false => Fault::OtherFormat,
        })?;
    match (document.format.as_str(), document.version, document.records) {
        (FORMAT, VERSION, Some(records)) => {
            let entries: Vec<Entry> = serde_json::from_str(records.get())
                .map_err(|error| Fault::Damaged(error.line()))?;
            if entries.len() > MAX_RECORDS {
                Err(Fault::TooLarge)
            } else {
                Ok(entries)
            }
        }
        (FORMAT, version, _) if version > VERSION => Err(Fault::Newer),
        _ => Err(Fault::OtherFormat),
    }
}

/// A file being written, in parts, so that it is never one huge string.
pub(super) struct Writer<F> {
    records: usize,
    take_part: F,
}

impl<F: FnMut(&str)> Writer<F> {
    pub fn new(mut take_part: F) -> Self {
        take_part(&format!(
            r#"{{"format":"{FORMAT}","version":{VERSION},"records":["#
        ));
        Self {
            records: 0,
            take_part,
        }
    }

    pub fn add(&mut self, key: &str, record: &str, bytes: Option<&[u8]>) {
        let comma = if self.records == 0 { "" } else { "," };
        let key = serde_json::to_string(key).unwrap_or_default();
        let bytes = bytes.map(|bytes| format!(r#","bytes":"{}""#, BASE64_STANDARD.encode(bytes)));
        let bytes = bytes.unwrap_or_default();
        (self.take_part)(&format!(
            "{comma}\n{{\"key\":{key},\"record\":{record}{bytes}}}"
        ));
        self.records += 1;
    }

    pub fn finish(mut self) -> Result<(), Fault> {
        (self.take_part)("\n]}\n");
        if self.records > MAX_RECORDS {
            Err(Fault::TooLarge)
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use tilework_engine::Random;

    use super::*;

    const RECORD: &str = r#"{"version":1,"data":3}"#;

    fn sample() -> String {
        let mut text = String::new();
        let mut writer = Writer::new(|part: &str| text.push_str(part));
        writer.add("stars.\"é\"", RECORD, None);
        writer.add("picture/1", RECORD, Some(&[0, 255, 7, 9]));
        writer.finish().unwrap();
        text
    }

    #[test]
    fn what_is_written_reads_back_with_any_line_ends() {
        for text in [
            sample(),
            format!("\n{}\n\n", sample()).replace('\n', "\r\n"),
        ] {
            let entries = read(&text).unwrap();
            let found: Vec<_> = entries
                .iter()
                .map(|entry| (entry.key.as_str(), entry.text(), entry.bytes()))
                .collect();
            assert_eq!(
                found,
                [
                    ("stars.\"é\"", RECORD, None),
                    ("picture/1", RECORD, Some(vec![0, 255, 7, 9]))
                ]
            );
        }
    }

    #[test]
    fn each_refusal_names_its_cause() {
        let fault = |text: &str| read(text).err().unwrap();
        assert_eq!(fault(&sample()[..120]), Fault::Damaged(3));
        assert_eq!(
            fault(&sample().replacen("\"key\"", "\"kex\"", 1)),
            Fault::Damaged(2)
        );
        assert_eq!(
            fault(r#"{"format":"tilework-backup","version":2}"#),
            Fault::Newer
        );
        assert_eq!(
            fault(r#"{"format":"other","version":1,"records":[]}"#),
            Fault::OtherFormat
        );
        assert_eq!(fault("1 2/3 0"), Fault::OtherFormat);
    }

    #[test]
    fn no_cut_is_accepted() {
        let whole = sample().trim_end().as_bytes().to_vec();
        for length in 0..whole.len() {
            assert!(read(&String::from_utf8_lossy(&whole[..length])).is_err());
        }
    }

    #[test]
    fn a_changed_byte_is_refused_or_spoils_one_record_at_most() {
        let found = |text: &str| {
            let own = |it: &Entry| (it.key.clone(), it.text().to_owned(), it.bytes());
            read(text).map(|entries| Vec::from_iter(entries.iter().map(own)))
        };
        let (whole, mut random, mut accepted) = (sample(), Random::from_seed(1), 0);
        let original = found(&whole).unwrap();
        for _ in 0..5000 {
            let mut bytes = whole.clone().into_bytes();
            bytes[random.below(whole.len())] = random.below(256) as u8;
            if let Ok(entries) = found(&String::from_utf8_lossy(&bytes)) {
                assert_eq!(entries.len(), original.len());
                assert!(
                    entries
                        .iter()
                        .zip(&original)
                        .any(|(entry, old)| entry == old)
                );
                accepted += 1;
            }
        }
        assert!((1..2500).contains(&accepted));
    }
}
