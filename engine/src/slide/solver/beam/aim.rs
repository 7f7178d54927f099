//! What one stage of a beam search is after, and how it rates a position.

use crate::{
    Random,
    slide::{Board, Cell, GAP, Size, Tile, solver::grid},
};

/// The cost of a step between a wanted tile and its home.
const WANTED_STEP: i32 = 12;
/// The same for any other tile: it is worth drifting them homeward on the way.
const OTHER_STEP: i32 = 4;
/// The cost of two wanted tiles that are in their home line but must pass each other.
const CONFLICT: i32 = 16;
/// The cost of a step between the gap and the nearest wanted tile that is not home.
const GAP_STEP: i32 = 3;

/// Room for any tile or cell, so that a remainder can stand in for a bounds check.
const SLOTS: usize = 128;

/// All that is known of a position besides its tiles. A slide updates it in a few steps.
#[derive(Clone, Copy, Default)]
pub struct Rating {
    /// The cells that hold wanted tiles away from home.
    strays: u128,
    /// A hash of where the gap and the wanted tiles are. The others are left out on purpose:
    /// else the beam would fill with shuffles of them whenever a wanted tile must go backward.
    pub key: u64,
    cost: i32,
    pub manhattan: u16,
    pub gap: u8,
}

impl Rating {
    pub fn is_goal(&self) -> bool {
        self.strays == 0
    }
}

/// The tiles that a stage must bring home, in the part of the board that is still unsolved.
pub struct Aim {
    size: Size,
    /// For each cell, the neighbours whose tiles may slide into it.
    pub sources: Vec<[Option<u8>; 4]>,
    cells: [(u8, u8); SLOTS],
    /// The home of each wanted tile; for any other, a place off the board.
    wanted_homes: [(u8, u8); SLOTS],
    /// For each tile and cell: the cost of the tile being there, and its steps from home.
    costs: Vec<(i16, u8)>,
    tile_keys: [u64; SLOTS],
    cell_keys: [u64; SLOTS],
    /// For each cell, the cells within one step, two steps, and so on.
    surroundings: Vec<Vec<u128>>,
}

impl Aim {
    /// The aim of filling the wanted cells, moving nothing above or to the left of the corner.
    pub fn new(
        size: Size,
        corner: Cell,
        is_wanted: impl Fn(Cell) -> bool,
        random: &mut Random,
    ) -> Self {
        let area = size.area();
        let cells = std::array::from_fn(|index| size.cell(index))
            .map(|cell: Cell| (cell.row as u8, cell.col as u8));
        let is_wanted = |tile: usize| (1..area).contains(&tile) && is_wanted(size.cell(tile - 1));
        let mut key = || (0..4).fold(0, |key, _| key << 16 | random.below(1 << 16) as u64);
        let steps = |from: usize, to: usize| {
            cells[from].0.abs_diff(cells[to].0) + cells[from].1.abs_diff(cells[to].1)
        };

        let mut sources = grid::sources(size);
        for source in sources.iter_mut().flatten() {
            source.take_if(|&mut cell| {
                let cell = size.cell(cell.into());
                cell.row < corner.row || cell.col < corner.col
            });
        }
        let mut costs = vec![(0, 0); area * area];
        for tile in 1..area {
            let weight = if is_wanted(tile) {
                WANTED_STEP
            } else {
                OTHER_STEP
            };
            for cell in 0..area {
                let steps = steps(cell, tile - 1);
                costs[tile * area + cell] = ((weight * i32::from(steps)) as i16, steps);
            }
        }
        let surroundings = |centre: usize| {
            let mut rings = vec![0; size.cols() + size.rows()];
            (0..area).for_each(|cell| rings[usize::from(steps(centre, cell))] |= 1 << cell);
            rings.split_off(1)
        };
        Self {
            size,
            sources,
            cells,
            wanted_homes: std::array::from_fn(|tile| {
                if is_wanted(tile) {
                    cells[tile - 1]
                } else {
                    (u8::MAX, u8::MAX)
                }
            }),
            costs,
            tile_keys: std::array::from_fn(|tile| {
                if tile == 0 || is_wanted(tile) {
                    key() | 1
                } else {
                    0
                }
            }),
            cell_keys: std::array::from_fn(|_| key()),
            surroundings: (0..area).map(surroundings).collect(),
        }
    }

    /// The rating of the stage's first position. Cost and key count from there.
    pub fn rate(&self, board: &Board) -> Rating {
        let cells = board.tiles().iter().enumerate();
        Rating {
            strays: cells.map(|(cell, &tile)| self.stray(tile, cell)).sum(),
            key: 0,
            cost: 0,
            manhattan: grid::manhattan(board) as u16,
            gap: grid::gap(board) as u8,
        }
    }

    /// The rating after the tile in that cell has slid into the gap.
    #[inline]
    pub fn after(&self, before: &Rating, tiles: &[Tile], from: u8) -> Rating {
        let gap = from;
        let (from, to) = (usize::from(from) % SLOTS, usize::from(before.gap) % SLOTS);
        let tile = tiles[from];
        let costs = &self.costs[usize::from(tile) * tiles.len()..];
        let ((old_cost, old_steps), (new_cost, new_steps)) = (costs[from], costs[to]);
        let tile_key = self.tile_keys[usize::from(tile) % SLOTS]
            .wrapping_sub(self.tile_keys[usize::from(GAP)]);
        let cell_key = self.cell_keys[to].wrapping_sub(self.cell_keys[from]);
        Rating {
            strays: before.strays & !(1 << from) | self.stray(tile, to),
            key: before.key.wrapping_add(tile_key.wrapping_mul(cell_key)),
            cost: before.cost
                + i32::from(new_cost - old_cost)
                + CONFLICT * self.new_conflicts(tiles, from, to),
            manhattan: before.manhattan + u16::from(new_steps) - u16::from(old_steps),
            gap,
        }
    }

    /// Lower is more promising.
    #[inline]
    pub fn score(&self, rating: &Rating) -> i32 {
        let mut rings = self.surroundings[usize::from(rating.gap)].iter();
        let steps = rings.position(|ring| ring & rating.strays != 0);
        rating.cost + GAP_STEP * steps.unwrap_or(0) as i32
    }

    #[inline]
    fn stray(&self, tile: Tile, cell: usize) -> u128 {
        let is_wanted = self.wanted_home(tile).0 != u8::MAX;
        u128::from(is_wanted & (usize::from(tile) != cell + 1)) << cell
    }

    #[inline]
    fn wanted_home(&self, tile: Tile) -> (u8, u8) {
        self.wanted_homes[usize::from(tile) % SLOTS]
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
