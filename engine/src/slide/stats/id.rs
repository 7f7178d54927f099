//! The name of a result, which is that of the attempt that made it.

use std::fmt;

use super::{Page, Timestamp};

const RADIX: u64 = 36;
const DIGITS: usize = 12;
const LIMIT: u64 = RADIX.pow(DIGITS as u32);

/// Twelve digits and small letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ResultId(pub(super) u64);

impl ResultId {
    /// The id that is spelled so. Any other text gives some id too, and always the same one.
    pub fn named(name: &str) -> Self {
        let append = |number: u64, letter: char| {
            let digit = letter.to_digit(RADIX as u32).unwrap_or(0);
            number.wrapping_mul(RADIX).wrapping_add(digit.into())
        };
        Self(name.chars().fold(0, append) % LIMIT)
    }

    /// An id that the text settles, and that no attempt is likely to have.
    pub(super) fn hashed(text: &str) -> Self {
        Self(crate::text::hash(text) % LIMIT)
    }

    pub(super) fn from_number(number: u64) -> Option<Self> {
        (number < LIMIT).then_some(Self(number))
    }

    /// Which [`Page`] holds its summary.
    pub fn page(self) -> usize {
        (self.0 % Page::COUNT as u64) as usize
    }

    /// Another id on the same page, for a second ending of the same attempt.
    pub(super) fn sibling(self, ended: Timestamp) -> Self {
        let pages = Page::COUNT as u64;
        Self((self.0 / pages + ended + 1) % (LIMIT / pages) * pages + self.0 % pages)
    }
}

impl fmt::Display for ResultId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        write_base_36(self.0, &mut text);
        write!(formatter, "{text:0>DIGITS$}")
    }
}

pub(super) fn write_base_36(number: u64, text: &mut String) {
    if number >= RADIX {
        write_base_36(number / RADIX, text);
    }
    text.extend(char::from_digit((number % RADIX) as u32, RADIX as u32));
}
