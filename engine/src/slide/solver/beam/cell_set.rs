//! Sets of cells, with room for the largest board.

use crate::slide::{Cell, solver::grid};

/// A bit for each cell, in reading order.
#[derive(Clone, Copy, Default)]
pub struct CellSet([u64; 4]);

impl CellSet {
    /// For each step from the centre outward, the cells that are so far from it.
    pub fn rings(cells: &[Cell], centre: Cell) -> Vec<Self> {
        let far_corner = cells.last().copied().unwrap_or_default();
        let mut rings = vec![Self::default(); far_corner.row + far_corner.col];
        for (&cell, index) in cells.iter().zip(0..=u8::MAX) {
            if let Some(ring) = grid::distance(centre, cell).checked_sub(1) {
                rings[ring].set(index, true);
            }
        }
        rings
    }

    #[inline]
    pub fn set(&mut self, cell: u8, is_member: bool) {
        let (word, bit) = (&mut self.0[usize::from(cell / 64)], cell % 64);
        *word = *word & !(1 << bit) | u64::from(is_member) << bit;
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.meets(self)
    }

    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        let words = self.0.iter().zip(&other.0);
        words.fold(0, |any, (one, other)| any | one & other) != 0
    }
}
