//! Text files, in the encodings that editors and spreadsheets save them in.

use web_sys::File;

use super::files;

/// Reads a unit of UTF-16 in one order of bytes.
type Unit = fn([u8; 2]) -> u16;

/// Why a file gave no text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextError {
    /// It is past this limit, in bytes.
    TooLarge(u32),
    Unopened,
    Empty,
    NotText,
}

/// The file's text without its byte-order mark. A file over the limit is not read at all.
pub async fn read(file: &File, max_bytes: u32) -> Result<String, TextError> {
    if file.size() > f64::from(max_bytes) {
        return Err(TextError::TooLarge(max_bytes));
    }
    decode(files::read_bytes(file).await.ok_or(TextError::Unopened)?)
}

/// Enough of a file's start to tell its kind, read as text.
pub async fn sample(file: &File) -> Option<String> {
    let start = files::read_part(file, 0, 4096).await?;
    Some(decode(start.clone()).unwrap_or_else(|_| String::from_utf8_lossy(&start).into_owned()))
}

/// A file too large to hold whole, read a piece at a time. The pieces have no byte-order mark, and
/// UTF-16 comes as UTF-8. A piece may end within a letter, so [`decode_narrow`] what is cut from them.
pub struct Pieces<'a> {
    file: &'a File,
    position: u32,
    unit: Option<Unit>,
}

impl<'a> Pieces<'a> {
    const BYTES: u32 = 768 << 10;

    pub async fn of(file: &'a File, max_bytes: u32) -> Result<Self, TextError> {
        if file.size() > f64::from(max_bytes) {
            return Err(TextError::TooLarge(max_bytes));
        }
        let start = files::read_part(file, 0, 4).await;
        let (position, unit) = mark(&start.ok_or(TextError::Unopened)?);
        if file.size() <= position as f64 {
            return Err(TextError::Empty);
        }
        Ok(Self {
            file,
            position: position as u32,
            unit,
        })
    }

    pub async fn next(&mut self) -> Result<Option<Vec<u8>>, TextError> {
        let bytes = files::read_part(self.file, self.position, Self::BYTES).await;
        let mut bytes = bytes.ok_or(TextError::Unopened)?;
        let is_split = |unit: Unit| {
            let last = bytes.last_chunk().copied().map(unit);
            bytes.len() > 2 && matches!(last, Some(0xd800..0xdc00))
        };
        // Half of a surrogate pair waits for the other.
        if self.unit.is_some_and(is_split) {
            bytes.truncate(bytes.len() - 2);
        }
        self.position += bytes.len() as u32;
        Ok((!bytes.is_empty()).then(|| match self.unit {
            Some(unit) => from_utf16(&bytes, unit).into_bytes(),
            None => bytes,
        }))
    }

    /// How much has been read, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        f64::from(self.position) / self.file.size()
    }
}

/// UTF-16 if a mark says so, or else UTF-8, or else Latin-1.
pub fn decode(bytes: Vec<u8>) -> Result<String, TextError> {
    let text = match mark(&bytes) {
        (length, Some(unit)) => from_utf16(&bytes[length..], unit),
        (0, None) => decode_narrow(bytes),
        (length, None) => String::from_utf8_lossy(&bytes[length..]).into_owned(),
    };
    match text.as_str() {
        "" => Err(TextError::Empty),
        _ if text.contains('\0') => Err(TextError::NotText),
        _ => Ok(text),
    }
}

/// UTF-8, or else Latin-1.
pub fn decode_narrow(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| error.as_bytes().iter().copied().map(char::from).collect())
}

/// The length of the byte-order mark, and how to read the text if it is UTF-16.
fn mark(bytes: &[u8]) -> (usize, Option<Unit>) {
    match bytes {
        [0xff, 0xfe, ..] => (2, Some(u16::from_le_bytes)),
        [0xfe, 0xff, ..] => (2, Some(u16::from_be_bytes)),
        [0xef, 0xbb, 0xbf, ..] => (3, None),
        _ => (0, None),
    }
}

fn from_utf16(bytes: &[u8], unit: Unit) -> String {
    let (pairs, _) = bytes.as_chunks();
    char::decode_utf16(pairs.iter().copied().map(unit))
        .map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_reads_alike() {
        let text = "Café\r\n1 2";
        let marked = format!("\u{feff}{text}");
        let encodings = [
            text.as_bytes().to_vec(),
            marked.as_bytes().to_vec(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            b"Caf\xe9\r\n1 2".to_vec(),
        ];
        for bytes in encodings {
            assert_eq!(decode(bytes).as_deref(), Ok(text));
        }
    }

    #[test]
    fn what_is_not_text_gets_its_cause() {
        assert_eq!(decode(Vec::new()), Err(TextError::Empty));
        assert_eq!(decode(vec![0xef, 0xbb, 0xbf]), Err(TextError::Empty));
        assert_eq!(decode(b"PK\x03\x04\0".to_vec()), Err(TextError::NotText));
    }
}
