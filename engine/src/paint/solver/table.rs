//! Remembers what the search has proved about positions, in bounded memory.

use super::bound::NEVER;

const FIRST_BUCKETS: usize = 1 << 6;
/// 64 MB.
const MAX_BUCKETS: usize = 1 << 21;
const BUCKET_SLOTS: usize = 4;
/// A slot is a position's key with a bound in place of its lowest byte, or zero if vacant.
const BOUND_MASK: u64 = 0xff;

/// Lower bounds by position key. A full bucket forgets one, which only costs time.
pub(super) struct Table {
    buckets: Vec<[u64; BUCKET_SLOTS]>,
    filled: usize,
}

impl Table {
    pub fn new() -> Self {
        Self {
            buckets: vec![[0; BUCKET_SLOTS]; FIRST_BUCKETS],
            filled: 0,
        }
    }

    /// Zero if nothing is known.
    pub fn bound(&self, key: u64) -> u32 {
        let slot = self.buckets[self.index(key)]
            .into_iter()
            .find(|slot| slot ^ key <= BOUND_MASK);
        match slot.unwrap_or(0) & BOUND_MASK {
            BOUND_MASK => NEVER,
            bound => bound as u32,
        }
    }

    pub fn record(&mut self, key: u64, bound: u32) {
        if self.filled > self.buckets.len() * BUCKET_SLOTS / 2 && self.buckets.len() < MAX_BUCKETS {
            self.grow();
        }
        let bound = if bound >= NEVER {
            BOUND_MASK
        } else {
            u64::from(bound).min(BOUND_MASK - 1)
        };
        self.insert(key & !BOUND_MASK | bound);
    }

    fn insert(&mut self, entry: u64) {
        let index = self.index(entry);
        let bucket = &mut self.buckets[index];
        let place = bucket
            .iter()
            .position(|&slot| slot == 0 || slot ^ entry <= BOUND_MASK);
        let slot = &mut bucket[place.unwrap_or(usize::from((entry >> 8) as u8) % BUCKET_SLOTS)];
        self.filled += usize::from(*slot == 0);
        *slot = entry;
    }

    fn grow(&mut self) {
        let larger = Self {
            buckets: vec![[0; BUCKET_SLOTS]; self.buckets.len() * 2],
            filled: 0,
        };
        let entries = std::mem::replace(self, larger)
            .buckets
            .into_iter()
            .flatten();
        entries
            .filter(|&entry| entry != 0)
            .for_each(|entry| self.insert(entry));
    }

    fn index(&self, key: u64) -> usize {
        (key >> 32) as usize & (self.buckets.len() - 1)
    }
}
