//! Text files, in the encodings that editors and spreadsheets save them in.

use web_sys::File;

use super::files;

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

/// UTF-16 if a mark says so, or else UTF-8, or else Latin-1.
pub fn decode(bytes: Vec<u8>) -> Result<String, TextError> {
    let text = match bytes.as_slice() {
        [0xff, 0xfe, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest).into_owned(),
        _ => String::from_utf8(bytes)
            .unwrap_or_else(|error| error.as_bytes().iter().copied().map(char::from).collect()),
    };
    match text.as_str() {
        "" => Err(TextError::Empty),
        _ if text.contains('\0') => Err(TextError::NotText),
        _ => Ok(text),
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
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
