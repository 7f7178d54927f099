//! Reading bytes that may not be there.

/// The number in `length` bytes from `start` on, the highest byte first.
pub fn big(bytes: &[u8], start: usize, length: usize) -> Option<u32> {
    Some(part(bytes, start, length)?.iter().fold(0, append))
}

/// The same, the lowest byte first.
pub fn little(bytes: &[u8], start: usize, length: usize) -> Option<u32> {
    Some(part(bytes, start, length)?.iter().rev().fold(0, append))
}

pub fn part(bytes: &[u8], start: usize, length: usize) -> Option<&[u8]> {
    bytes.get(start..)?.get(..length)
}

/// What follows the first `count` bytes.
pub fn after(bytes: &[u8], count: impl Into<u64>) -> Option<&[u8]> {
    bytes.get(usize::try_from(count.into()).ok()?..)
}

pub fn find(bytes: &[u8], word: &[u8]) -> Option<usize> {
    bytes.windows(word.len()).position(|other| other == word)
}

fn append(number: u32, &byte: &u8) -> u32 {
    number << 8 | u32::from(byte)
}
