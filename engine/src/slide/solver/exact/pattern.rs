//! A pattern table: how many moves of its own tiles a group needs, from every placing.
//!
//! A slide changes that distance by exactly one, so a search that knows the distance before the
//! slide need only learn which way it went. The second-lowest bit of the new distance tells it,
//! and that bit is all that the table keeps.

use super::{
    MAX_GROUP,
    automaton::Automaton,
    orders::Orders,
    shapes::{Shape, Shapes},
};
use crate::slide::Size;

pub const WORD_BITS: usize = u64::BITS as usize;

/// What all the tables of one size share. It is too quick to make to be worth storing.
pub struct Groundwork {
    pub(super) size: Size,
    pub(super) shapes: Shapes,
    pub(super) orders: [Orders; MAX_GROUP + 1],
    pub(super) automaton: Automaton,
}

impl Groundwork {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            shapes: Shapes::new(size),
            orders: std::array::from_fn(Orders::new),
            automaton: Automaton::new(size),
        }
    }

    /// How many placings the group with these homes has.
    pub fn entries(&self, homes: u16) -> usize {
        let tiles = homes.count_ones() as usize;
        self.shapes.of(tiles).len() * self.orders[tiles].count()
    }

    /// The words in each row of the group's table, and in all of it.
    pub(super) fn words(&self, homes: u16) -> (usize, usize) {
        let tiles = homes.count_ones() as usize;
        let row = self.orders[tiles].count().div_ceil(WORD_BITS);
        (row, row * self.shapes.of(tiles).len())
    }
}

/// One group's table: a row for each shape, with a bit for each order.
pub struct Pattern {
    pub(super) homes: u16,
    pub(super) row_words: usize,
    pub(super) words: Vec<u64>,
}

impl Pattern {
    /// The table made of the next words, if there are enough.
    pub fn from_words(
        groundwork: &Groundwork,
        homes: u16,
        words: impl Iterator<Item = u64>,
    ) -> Option<Self> {
        let (row_words, length) = groundwork.words(homes);
        let words: Vec<u64> = words.take(length).collect();
        (words.len() == length).then_some(Self {
            homes,
            row_words,
            words,
        })
    }

    pub fn words(&self) -> &[u64] {
        &self.words
    }

    pub(super) fn tiles(&self) -> usize {
        self.homes.count_ones() as usize
    }

    /// Where a placing's [`bit`] is.
    #[inline]
    pub(super) fn index(&self, shape: usize, order: usize) -> usize {
        shape * self.row_words * WORD_BITS + order
    }

    /// A placing's whole distance, counted by walking downhill until there is no lower to go.
    pub(super) fn distance(&self, ground: &Groundwork, mut shape: usize, mut order: usize) -> u32 {
        let (shapes, orders) = (ground.shapes.of(self.tiles()), &ground.orders[self.tiles()]);
        let bit_of = |shape, order| u32::from(bit(&self.words, self.index(shape, order)));
        let mut steps = 0;
        while steps < u8::MAX.into() {
            let Shape { cells, .. } = shapes[shape];
            let low_bits = bit_of(shape, order) << 1 | parity(ground.size, cells, self.homes);
            let nearer_bit = low_bits.wrapping_sub(1) >> 1 & 1;
            let mut neighbours = ground.shapes.slides(shapes[shape]).map(|(from, to)| {
                let shape = ground.shapes.number(cells ^ (1 << from | 1 << to), from);
                (shape, orders.after(cells, from, to)[order].into())
            });
            let nearer = neighbours.find(|&(shape, order)| bit_of(shape, order) == nearer_bit);
            let Some(nearer) = nearer else { break };
            (shape, order) = nearer;
            steps += 1;
        }
        steps
    }
}

/// The second-lowest bit of a distance, from a table's words.
#[inline]
pub(super) fn bit(words: &[u64], index: usize) -> u8 {
    (words[index / WORD_BITS] >> (index % WORD_BITS)) as u8 & 1
}

/// The lowest bit of a distance: on a chequered board, each slide changes one tile's colour.
pub(super) fn parity(size: Size, cells: u16, homes: u16) -> u32 {
    let colour = |cell| (size.cell(cell).row + size.cell(cell).col) as u32;
    super::cells_in(cells ^ homes).map(colour).sum::<u32>() % 2
}
