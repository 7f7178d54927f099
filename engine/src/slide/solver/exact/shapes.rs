//! Numbers for the shapes that a group of tiles can make.
//!
//! A shape is the set of cells that the group fills, and the region between them that holds the
//! gap. The gap roams its region without moving a tile of the group, so its cell does not matter.

use super::{MAX_CELLS, MAX_GROUP, cells_in};
use crate::slide::{Size, solver::grid};

/// Sixteen cells have at most eight regions.
const REGION_BITS: usize = 3;
const FIRST_NUMBER_SHIFT: usize = REGION_BITS * MAX_CELLS;

/// Where a group's tiles are, without saying which is which, and where the gap can go.
#[derive(Clone, Copy)]
pub struct Shape {
    pub cells: u16,
    pub region: u16,
}

/// Every shape on one board, numbered from 0 for each count of tiles.
pub struct Shapes {
    /// For each set of cells, the region of every other cell and the number of the first shape.
    numbers: Box<[u64; 1 << MAX_CELLS]>,
    by_tiles: [Vec<Shape>; MAX_GROUP + 1],
    neighbours: Vec<u16>,
}

impl Shapes {
    pub fn new(size: Size) -> Self {
        let as_set = |cells: &[Option<u8>; 4]| cells.iter().flatten().map(|cell| 1 << cell).sum();
        let mut shapes = Self {
            numbers: Box::new([0; 1 << MAX_CELLS]),
            by_tiles: Default::default(),
            neighbours: grid::sources(size).iter().map(as_set).collect(),
        };
        let board = u16::MAX >> (MAX_CELLS - size.area());
        for cells in (0..=board).filter(|cells| cells.count_ones() as usize <= MAX_GROUP) {
            shapes.add(cells, board & !cells);
        }
        shapes
    }

    /// The shapes of this many tiles, in the order of their numbers.
    pub fn of(&self, tiles: usize) -> &[Shape] {
        &self.by_tiles[tiles]
    }

    /// The number of the shape with tiles in these cells and the gap in that one.
    #[inline]
    pub fn number(&self, cells: u16, gap: usize) -> usize {
        let entry = self.numbers[usize::from(cells)];
        let region = (entry >> (gap * REGION_BITS)) % (1 << REGION_BITS);
        ((entry >> FIRST_NUMBER_SHIFT) + region) as usize
    }

    /// The cells from and to which a tile of the shape can slide.
    pub fn slides(&self, shape: Shape) -> impl Iterator<Item = (usize, usize)> {
        cells_in(shape.cells).flat_map(move |from| {
            cells_in(self.neighbours[from] & shape.region).map(move |to| (from, to))
        })
    }

    fn add(&mut self, cells: u16, mut free: u16) {
        let tiles = cells.count_ones() as usize;
        let first = self.by_tiles[tiles].len();
        let mut entry = (first as u64) << FIRST_NUMBER_SHIFT;
        while let Some(seed) = cells_in(free).next() {
            let region = self.flood(seed, free);
            let index = (self.by_tiles[tiles].len() - first) as u64;
            cells_in(region).for_each(|cell| entry |= index << (cell * REGION_BITS));
            self.by_tiles[tiles].push(Shape { cells, region });
            free &= !region;
        }
        self.numbers[usize::from(cells)] = entry;
    }

    fn flood(&self, seed: usize, free: u16) -> u16 {
        let (mut region, mut edge) = (0, 1 << seed);
        while edge != 0 {
            region |= edge;
            edge = cells_in(edge).fold(0, |set, cell| set | self.neighbours[cell]) & free & !region;
        }
        region
    }
}
