//! A position that can be solved, and the slides that change it.

use serde::{Deserialize, Serialize};

use super::{Cell, Move, Size};
use crate::Direction;

/// A tile's number, or [`GAP`].
pub type Tile = u8;

/// The number that stands for the gap.
pub const GAP: Tile = 0;

/// Tiles on a board. Every value can be slid into order.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board {
    size: Size,
    tiles: Vec<Tile>,
    gap: Cell,
}

/// Why some numbers are not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// There are more or fewer numbers than cells.
    #[error("A {0} board has {area} cells, and {1} were given.", area = .0.area())]
    WrongCount(Size, usize),
    /// No tile has this number.
    #[error("{1} is too high: the tiles of a {0} board go up to {last}.", last = .0.area() - 1)]
    TooHigh(Size, usize),
    /// One number stands twice, so another stands nowhere.
    #[error("{} is repeated and {} is missing.", name(*.repeated, "The gap"), name(*.missing, "the gap (0)"))]
    Repeated {
        /// The first number that stands twice.
        repeated: Tile,
        /// The lowest number that stands nowhere.
        missing: Tile,
    },
    /// No slides lead to the ordered board; they would if these two tiles changed places.
    #[error("This position can't be solved. Swapping {0} and {1} would mend it.")]
    Unsolvable(Tile, Tile),
}

fn name(tile: Tile, gap: &str) -> String {
    match tile {
        GAP => gap.to_owned(),
        _ => tile.to_string(),
    }
}

/// The area itself is too large for a `Tile` on the largest board.
fn last_tile(size: Size) -> Tile {
    (size.area() - 1) as Tile
}

impl Board {
    /// The ordered board, with the gap at the bottom right.
    pub fn solved(size: Size) -> Self {
        Self {
            size,
            tiles: (1..=last_tile(size)).chain([GAP]).collect(),
            gap: size.cell(size.area() - 1),
        }
    }

    /// The board with these numbers in reading order, 0 for the gap.
    pub fn new(size: Size, numbers: &[usize]) -> Result<Self, BoardError> {
        if numbers.len() != size.area() {
            return Err(BoardError::WrongCount(size, numbers.len()));
        }
        if let Some(&high) = numbers.iter().find(|&&number| number >= size.area()) {
            return Err(BoardError::TooHigh(size, high));
        }
        let tiles: Vec<Tile> = numbers.iter().map(|&number| number as Tile).collect();
        let missing = (0..=last_tile(size)).find(|tile| !tiles.contains(tile));
        let repeated = (1..tiles.len()).find(|&index| tiles[..index].contains(&tiles[index]));
        if let Some((missing, index)) = missing.zip(repeated) {
            let repeated = tiles[index];
            return Err(BoardError::Repeated { repeated, missing });
        }
        let board = Self::arranged(size, tiles);
        if board.is_solvable() {
            return Ok(board);
        }
        let (first, second) = board.mending_swap();
        Err(BoardError::Unsolvable(first, second))
    }

    /// A permutation of the tiles, with the last two swapped if it could not be solved.
    pub(super) fn mended(size: Size, tiles: Vec<Tile>) -> Self {
        let mut board = Self::arranged(size, tiles);
        if !board.is_solvable() {
            let mut places = (0..size.area()).rev().filter(|&at| board.tiles[at] != GAP);
            if let Some((last, before)) = places.next().zip(places.next()) {
                board.tiles.swap(last, before);
            }
        }
        board
    }

    fn arranged(size: Size, tiles: Vec<Tile>) -> Self {
        let gap = size.cell(tiles.iter().position(|&tile| tile == GAP).unwrap_or(0));
        Self { size, tiles, gap }
    }

    /// Each slide is one swap and one step of the gap, so the two parities must agree.
    fn is_solvable(&self) -> bool {
        let mut homes: Vec<usize> = self
            .tiles
            .iter()
            .map(|&tile| self.home_index(tile))
            .collect();
        let mut swaps = 0;
        for index in 0..homes.len() {
            while homes[index] != index {
                let home = homes[index];
                homes.swap(index, home);
                swaps += 1;
            }
        }
        let home = self.home(GAP);
        swaps % 2 == (home.row - self.gap.row + home.col - self.gap.col) % 2
    }

    /// Any two tiles would do; two that sit on each other's homes are likely the mistake.
    fn mending_swap(&self) -> (Tile, Tile) {
        let last = last_tile(self.size);
        let squatter = |tile: Tile| self.tiles[self.home_index(tile)];
        (1..=last)
            .map(|tile| (tile, squatter(tile)))
            .rfind(|&(tile, other)| other > tile && squatter(other) == tile)
            .unwrap_or((last - 1, last))
    }

    /// The board's shape.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What is in each cell, in reading order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Where the gap is.
    pub fn gap(&self) -> Cell {
        self.gap
    }

    /// What is in the cell, if it is on the board.
    pub fn tile_at(&self, cell: Cell) -> Option<Tile> {
        self.size.index(cell).map(|index| self.tiles[index])
    }

    /// Where the tile is, if the board has it.
    pub fn cell_of(&self, tile: Tile) -> Option<Cell> {
        let index = self.tiles.iter().position(|&other| other == tile)?;
        Some(self.size.cell(index))
    }

    /// Where the tile belongs.
    pub fn home(&self, tile: Tile) -> Cell {
        self.size.cell(self.home_index(tile))
    }

    fn home_index(&self, tile: Tile) -> usize {
        (usize::from(tile) + self.size.area() - 1) % self.size.area()
    }

    /// Whether every tile is at home.
    pub fn is_solved(&self) -> bool {
        let mut cells = self.tiles.iter().enumerate();
        cells.all(|(index, &tile)| self.home_index(tile) == index)
    }

    /// How many rows from the top have every tile at home.
    pub fn finished_rows(&self) -> usize {
        let tiles = self.tiles.iter().enumerate();
        let at_home = tiles.take_while(|&(index, &tile)| self.home_index(tile) == index);
        at_home.count() / self.size.cols()
    }

    /// The slide that pushes this cell's tile toward the gap, if they share a row or column.
    pub fn slide_from(&self, cell: Cell) -> Option<Move> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        self.size.index(cell)?;
        let direction = match (cell.row.cmp(&self.gap.row), cell.col.cmp(&self.gap.col)) {
            (Less, Equal) => Direction::Down,
            (Greater, Equal) => Direction::Up,
            (Equal, Less) => Direction::Right,
            (Equal, Greater) => Direction::Left,
            _ => return None,
        };
        let tiles = cell.row.abs_diff(self.gap.row) + cell.col.abs_diff(self.gap.col);
        Move::new(direction, tiles)
    }

    /// The tiles that the slide would move, nearest the gap first; none if it is illegal.
    pub fn tiles_moved_by(&self, slide: Move) -> Vec<Tile> {
        (1..=slide.tiles() as u8)
            .map(|steps| self.tile_at(self.source(slide.direction(), steps)?))
            .collect::<Option<_>>()
            .unwrap_or_default()
    }

    /// Whether there are enough tiles on that side of the gap.
    pub fn can_slide(&self, slide: Move) -> bool {
        self.source(slide.direction(), slide.tiles() as u8)
            .is_some()
    }

    /// Makes the slide, or changes nothing and returns `false` if it is illegal.
    pub fn slide(&mut self, slide: Move) -> bool {
        if !self.can_slide(slide) {
            return false;
        }
        let cols = self.size.cols();
        for _ in 0..slide.tiles() {
            let Some(source) = self.source(slide.direction(), 1) else {
                break;
            };
            let (from, to) = (
                source.row * cols + source.col,
                self.gap.row * cols + self.gap.col,
            );
            self.tiles.swap(from, to);
            self.gap = source;
        }
        true
    }

    /// The cell whose tile would come to the gap in that many steps.
    fn source(&self, direction: Direction, steps: u8) -> Option<Cell> {
        self.size.step(self.gap, direction.opposite(), steps)
    }
}
