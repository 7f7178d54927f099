//! Finds rings of empty cells that paint must cross. No two share a cell, so each costs a tile.

use super::{bits::Bits, terrain::Terrain};

#[derive(Clone, Copy)]
pub(super) struct Rings<'a, const WORDS: usize> {
    pub terrain: &'a Terrain<WORDS>,
    /// Where a tile could stand.
    pub cells: Bits<WORDS>,
    /// What can be crossed for nothing, which takes in each ring once it is counted.
    pub free: Bits<WORDS>,
}

impl<const WORDS: usize> Rings<'_, WORDS> {
    /// Counts the rings that part all of `targets` from the sources; `None` if there is no way.
    pub fn count_to_any(&mut self, mut targets: Bits<WORDS>, sources: Bits<WORDS>) -> Option<u32> {
        let mut count = 0;
        while !targets.meets(sources) {
            let wider = targets | (self.terrain.around(targets & self.free) & self.cells);
            if wider == targets {
                self.cross(targets - self.free)?;
                count += 1;
            }
            targets = wider;
        }
        Some(count)
    }

    /// Adds up the prices of the rings that part any of `targets`, which are free, from the sources.
    pub fn price_to_each(
        &mut self,
        mut targets: Bits<WORDS>,
        sources: Bits<WORDS>,
        mut price: impl FnMut(Bits<WORDS>) -> u32,
    ) -> Option<u32> {
        let mut total = 0;
        while targets.any() {
            // Islands grow by turns, which finds more rings than growing one to its end.
            let mut round = targets;
            while let Some(first) = round.first() {
                let island = self.terrain.flood(Bits::single(first), self.free);
                round -= island;
                if island.meets(sources) {
                    targets -= island;
                } else {
                    let ring = (self.terrain.around(island) & self.cells) - island;
                    self.cross(ring)?;
                    total += price(ring);
                }
            }
        }
        Some(total)
    }

    fn cross(&mut self, ring: Bits<WORDS>) -> Option<()> {
        self.free |= ring;
        ring.any().then_some(())
    }
}
