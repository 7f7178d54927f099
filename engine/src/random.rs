//! Random numbers that are the same on every device and in every release.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A seeded generator. It does its own sampling, because `rand`'s may change between versions.
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// The sequence that a seed names.
    pub fn from_seed(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A sequence seeded in full, so that far more than 2⁶⁴ shuffles can come of it.
    pub fn from_entropy(bytes: [u8; 32]) -> Self {
        Self(Xoshiro256PlusPlus::from_seed(bytes))
    }

    /// A uniform number in `0..bound`, or 0 if there is none.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound.max(1) as u64;
        // Draws in the last, partial span would favour small numbers.
        let whole_spans = u64::MAX - u64::MAX % bound;
        loop {
            let draw = self.0.next_u64();
            if draw < whole_spans {
                return (draw % bound) as usize;
            }
        }
    }

    /// One of the items, each as likely as any other.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Puts the items in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
