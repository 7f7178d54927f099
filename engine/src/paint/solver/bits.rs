//! Sets of cells as bits, so that one operation acts on a whole board.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

/// A set of cell numbers below `64 * WORDS`. `a - b` is the difference of two sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bits<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn single(number: u32) -> Self {
        Self(std::array::from_fn(|word| {
            u64::from(word as u32 == number / 64) << (number % 64)
        }))
    }

    pub fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    pub fn meets(self, other: Self) -> bool {
        (self & other).any()
    }

    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The lowest number in the set.
    pub fn first(self) -> Option<u32> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word as u32 * 64 + self.0[word].trailing_zeros())
    }

    /// Adds 1 to 63 to every number.
    pub fn raised(self, by: u32) -> Self {
        let carry = |word: usize| {
            if word > 0 {
                self.0[word - 1] >> (64 - by)
            } else {
                0
            }
        };
        Self(std::array::from_fn(|word| self.0[word] << by | carry(word)))
    }

    /// Takes 1 to 63 from every number.
    pub fn lowered(self, by: u32) -> Self {
        let carry = |word: usize| self.0.get(word + 1).map_or(0, |next| next << (64 - by));
        Self(std::array::from_fn(|word| self.0[word] >> by | carry(word)))
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $assign_trait:ident, $assign_method:ident, $combine:expr) => {
        impl<const WORDS: usize> $trait for Bits<WORDS> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| {
                    $combine(self.0[word], other.0[word])
                }))
            }
        }

        impl<const WORDS: usize> $assign_trait for Bits<WORDS> {
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitAnd, bitand, BitAndAssign, bitand_assign, u64::bitand);
operator!(BitOr, bitor, BitOrAssign, bitor_assign, u64::bitor);
operator!(BitXor, bitxor, BitXorAssign, bitxor_assign, u64::bitxor);
operator!(Sub, sub, SubAssign, sub_assign, without);

fn without(kept: u64, dropped: u64) -> u64 {
    kept & !dropped
}
