//! Tables as bytes, to be stored or handed to another worker.
//!
//! The bytes are little-endian 64-bit words: a stamp, the finished tables, and a checksum.

use super::Tables;
use crate::slide::Size;

/// Goes up when the meaning of a table's bits changes. New groups change the stamp by themselves.
const VERSION: u64 = 1;
const PIECE_BYTES: usize = 1 << 20;

/// Why bytes were not taken as tables. Either way the cure is to build them again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CacheError {
    /// The bytes are not as they were written.
    #[error("The stored solver tables are damaged.")]
    Damaged,
    /// The bytes are sound, but not what this solver needs.
    #[error("The stored solver tables are for another size or version.")]
    Unsuitable,
}

impl Tables {
    /// Hands over the finished tables piece by piece, so that they are never in memory twice. One
    /// that is half built is left out.
    pub fn write_bytes(&self, mut take_piece: impl FnMut(&[u8])) {
        let tables = self.patterns().iter().map(|pattern| pattern.words());
        let words = [self.stamp()].into_iter().chain(tables.flatten().copied());
        let mut piece = Vec::with_capacity(PIECE_BYTES);
        for word in words.clone().chain([checksum(words)]) {
            if piece.len() == PIECE_BYTES {
                take_piece(&piece);
                piece.clear();
            }
            piece.extend(word.to_le_bytes());
        }
        take_piece(&piece);
    }

    /// Reads what [`write_bytes`](Self::write_bytes) wrote. Building can go on from there.
    pub fn from_bytes(size: Size, bytes: &[u8]) -> Result<Self, CacheError> {
        let (chunks, rest) = bytes.as_chunks();
        let mut words = chunks.iter().map(|&chunk| u64::from_le_bytes(chunk));
        if !rest.is_empty() || words.next_back() != Some(checksum(words.clone())) {
            return Err(CacheError::Damaged);
        }
        if words.next() != Some(Self::new(size).stamp()) {
            return Err(CacheError::Unsuitable);
        }
        Self::from_words(size, words).ok_or(CacheError::Damaged)
    }

    fn stamp(&self) -> u64 {
        let sides = [self.size().cols(), self.size().rows()].map(|side| side as u64);
        let groups = self.groups().map(u64::from);
        checksum([VERSION].into_iter().chain(sides).chain(groups))
    }
}

/// Every step is reversible, so a change to any one word always changes the sum.
fn checksum(words: impl Iterator<Item = u64>) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    words.fold(ODD, |sum, word| {
        (sum ^ word).wrapping_mul(ODD).rotate_left(29)
    })
}
