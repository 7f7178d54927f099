//! What one stage of a beam search is after, and how it rates a position.

use super::{cell_set::CellSet, weights::Weights};
use crate::{
    Random,
    slide::{Board, Cell, GAP, Size, Tile, solver::grid},
};

/// Room for any byte, so that a tile or a cell needs no bounds check.
const SLOTS: usize = 256;

/// At least this many cells draw a key. Another count would change the solutions that are found.
const MIN_CELL_KEYS: usize = 128;

/// Where the home of a tile that is not wanted is said to be.
const NOWHERE: (u8, u8) = (u8::MAX, u8::MAX);

/// What a stage solves of the unsolved part of the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    TopRow,
    LeftColumn,
    All,
}

/// All that is known of a position besides its tiles. A slide updates it in a few steps.
#[derive(Clone, Copy, Default)]
pub struct Rating {
    /// A hash of where the gap and the wanted tiles are. The others are left out on purpose:
    /// else the beam would fill with shuffles of them whenever a wanted tile must go backward.
    pub key: u64,
    cost: i32,
    pub manhattan: u16,
    pub gap: u8,
}

/// The tiles that a stage must bring home, in the part of the board that is still unsolved.
pub struct Aim {
    size: Size,
    weights: Weights,
    /// For each cell, the neighbours whose tiles may slide into it.
    pub sources: Vec<[Option<u8>; 4]>,
    /// The row and column of each cell.
    cells: [(u8, u8); SLOTS],
    /// The home of each wanted tile.
    wanted_homes: [(u8, u8); SLOTS],
    /// For each tile and cell: the cost of the tile being there, and its steps from home.
    costs: Vec<(i16, u8)>,
    tile_keys: [u64; SLOTS],
    cell_keys: [u64; SLOTS],
    /// For each cell, the cells one step away, two steps away, and so on.
    surroundings: Vec<Vec<CellSet>>,
}

impl Aim {
    /// The aim of solving that part, moving nothing above or to the left of the corner.
    pub fn new(size: Size, corner: Cell, part: Part, random: &mut Random) -> Self {
        let weights = Weights::new(part == Part::All, random);
        let cells: [Cell; SLOTS] = std::array::from_fn(|index| size.cell(index));
        let is_wanted = |tile: usize| {
            (1..size.area()).contains(&tile)
                && match part {
                    Part::TopRow => cells[tile - 1].row == corner.row,
                    Part::LeftColumn => cells[tile - 1].col == corner.col,
                    Part::All => true,
                }
        };
        let is_fixed = |cell: Cell| cell.row < corner.row || cell.col < corner.col;
        let mut sources = grid::sources(size);
        for source in sources.iter_mut().flatten() {
            source.take_if(|&mut cell| is_fixed(cells[usize::from(cell)]));
        }
        let mut costs = vec![(0, 0); size.area()];
        for (tile, &home) in (1..size.area()).zip(&cells) {
            costs.extend(cells[..size.area()].iter().map(|&cell| {
                let cost = weights.of_tile(is_wanted(tile), cell, home);
                (cost as i16, grid::distance(cell, home) as u8)
            }));
        }
        let on_board = &cells[..size.area()];
        let rings = |&centre| CellSet::rings(on_board, centre);
        let surroundings = on_board.iter().map(rings).collect();
        let cell_keys = size.area().max(MIN_CELL_KEYS);
        let cells = cells.map(|cell| (cell.row as u8, cell.col as u8));
        let mut key = || (0..4).fold(0, |key, _| key << 16 | random.below(1 << 16) as u64);
        let is_keyed = |tile| tile == usize::from(GAP) || is_wanted(tile);
        Self {
            size,
            weights,
            sources,
            cells,
            wanted_homes: std::array::from_fn(|tile| {
                if is_wanted(tile) {
                    cells[tile - 1]
                } else {
                    NOWHERE
                }
            }),
            costs,
            tile_keys: std::array::from_fn(|tile| if is_keyed(tile) { key() | 1 } else { 0 }),
            cell_keys: std::array::from_fn(|cell| if cell < cell_keys { key() } else { 0 }),
            surroundings,
        }
    }

    /// The rating of the stage's first position. Cost and key count from there.
    pub fn rate(&self, board: &Board) -> Rating {
        Rating {
            key: 0,
            cost: 0,
            manhattan: grid::manhattan(board) as u16,
            gap: grid::gap(board) as u8,
        }
    }

    /// The cells that hold wanted tiles away from home. With none, the stage is done.
    pub fn strays(&self, board: &Board) -> CellSet {
        let mut strays = CellSet::default();
        for (&tile, cell) in board.tiles().iter().zip(0..=u8::MAX) {
            strays.set(cell, self.is_stray(tile, cell));
        }
        strays
    }

    /// The rating after the tile in that cell has slid into the gap.
    #[inline]
    pub fn after(&self, before: &Rating, tiles: &[Tile], from: u8) -> Rating {
        let gap = from;
        let (from, to) = (usize::from(from), usize::from(before.gap));
        let tile = tiles[from];
        let costs = &self.costs[usize::from(tile) * tiles.len()..];
        let ((old_cost, old_steps), (new_cost, new_steps)) = (costs[from], costs[to]);
        let tile_key =
            self.tile_keys[usize::from(tile)].wrapping_sub(self.tile_keys[usize::from(GAP)]);
        let cell_key = self.cell_keys[to].wrapping_sub(self.cell_keys[from]);
        Rating {
            key: before.key.wrapping_add(tile_key.wrapping_mul(cell_key)),
            cost: before.cost
                + i32::from(new_cost - old_cost)
                + self.weights.conflict * self.new_conflicts(tiles, from, to),
            manhattan: before.manhattan + u16::from(new_steps) - u16::from(old_steps),
            gap,
        }
    }

    /// Lower is more promising. The strays are those before the slide, since most positions are
    /// dropped and need none of their own: only the tile that slid can differ.
    #[inline]
    pub fn score(&self, rating: &Rating, old_strays: &CellSet, has_slid_stray: bool) -> i32 {
        if has_slid_stray {
            return rating.cost;
        }
        let mut rings = self.surroundings[usize::from(rating.gap)].iter();
        let steps = rings.position(|ring| ring.meets(old_strays));
        rating.cost + self.weights.gap_step * steps.unwrap_or(0) as i32
    }

    #[inline]
    pub fn is_stray(&self, tile: Tile, cell: u8) -> bool {
        (self.wanted_home(tile) != NOWHERE) & (usize::from(tile) != usize::from(cell) + 1)
    }

    #[inline]
    fn wanted_home(&self, tile: Tile) -> (u8, u8) {
        self.wanted_homes[usize::from(tile)]
    }

    /// The conflicts that a tile makes by entering its home line, or ends by leaving it.
    #[inline]
    fn new_conflicts(&self, tiles: &[Tile], from: usize, to: usize) -> i32 {
        let (tile, cols) = (tiles[from], self.size.cols());
        let is_sideways = from.abs_diff(to) == 1;
        let line_of = |(row, col): (u8, u8)| if is_sideways { col } else { row };
        let line = line_of(self.wanted_home(tile));
        let (cell, sign) = if line == line_of(self.cells[to]) {
            (to, 1)
        } else if line == line_of(self.cells[from]) {
            (from, -1)
        } else {
            return 0;
        };
        let (first, stride, length) = if is_sideways {
            (usize::from(line), cols, self.size.rows())
        } else {
            (usize::from(line) * cols, 1, cols)
        };
        let is_conflict = |&other: &usize| {
            let shares_line = line_of(self.wanted_home(tiles[other])) == line;
            shares_line & ((other < cell) != (tiles[other] < tile))
        };
        let others = (0..length).map(|place| first + place * stride);
        sign * others.filter(is_conflict).count() as i32
    }
}
