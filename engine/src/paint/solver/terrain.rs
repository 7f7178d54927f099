//! The part of a level that no move changes, and its geometry.

use super::bits::Bits;
use crate::{
    Direction,
    paint::{Board, Cell, Colour, Floor, Move},
};

/// A move, by the number of its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Step {
    pub from: u8,
    pub direction: Direction,
}

/// Cells are numbered in reading order, with one unused number after each row, so that a shift
/// never wraps round an edge.
pub(super) struct Terrain<const WORDS: usize> {
    stride: u32,
    pub goal: usize,
    /// The most layers that a tile has.
    pub depth: usize,
    /// Every cell but the walls.
    pub open: Bits<WORDS>,
    pub ice: Bits<WORDS>,
    pub spare_dots: Bits<WORDS>,
    /// Both sorts, by colour.
    pub painters: [Bits<WORDS>; Colour::ALL.len()],
    pub any_painter: Bits<WORDS>,
    pub lasting: Bits<WORDS>,
}

/// How many words of bits a board takes.
pub(super) fn words_for(board: &Board) -> usize {
    (board.height() * (board.width() + 1)).div_ceil(64)
}

impl<const WORDS: usize> Terrain<WORDS> {
    pub fn new(board: &Board) -> Self {
        let mut terrain = Self {
            stride: board.width() as u32 + 1,
            goal: board.goal() as usize,
            depth: board
                .tiles()
                .map(|(_, tile)| tile.layers().len())
                .max()
                .unwrap_or(1),
            open: Bits::EMPTY,
            ice: Bits::EMPTY,
            spare_dots: Bits::EMPTY,
            painters: [Bits::EMPTY; Colour::ALL.len()],
            any_painter: Bits::EMPTY,
            lasting: Bits::EMPTY,
        };
        for cell in board.cells() {
            let (bit, floor) = (terrain.bit(cell), board.floor(cell));
            match floor {
                Floor::Wall => continue,
                Floor::Plain | Floor::Painter(_) => {}
                Floor::LastingPainter(_) => terrain.lasting |= bit,
                Floor::Ice => terrain.ice |= bit,
                Floor::SpareDot => terrain.spare_dots |= bit,
            }
            terrain.open |= bit;
            if let Some(colour) = floor.paint() {
                terrain.painters[colour as usize] |= bit;
                terrain.any_painter |= bit;
            }
        }
        terrain
    }

    pub fn bit(&self, cell: Cell) -> Bits<WORDS> {
        Bits::single(cell.row as u32 * self.stride + cell.col as u32)
    }

    pub fn to_move(&self, step: Step) -> Move {
        let (from, stride) = (usize::from(step.from), self.stride as usize);
        Move {
            cell: Cell::new(from / stride, from % stride),
            direction: step.direction,
        }
    }

    /// The move that returns a tile from one step.
    pub fn way_back(&self, step: Step) -> Step {
        let (down, right) = step.direction.offset();
        let from = isize::from(step.from) + down * self.stride as isize + right;
        Step {
            from: from as u8,
            direction: step.direction.opposite(),
        }
    }

    /// The cells one step that way, and maybe some numbers that are no cell.
    pub fn shift(&self, cells: Bits<WORDS>, direction: Direction) -> Bits<WORDS> {
        match direction {
            Direction::Up => cells.lowered(self.stride),
            Direction::Down => cells.raised(self.stride),
            Direction::Left => cells.lowered(1),
            Direction::Right => cells.raised(1),
        }
    }

    /// The cells and their neighbours, and maybe some numbers that are no cell.
    pub fn around(&self, cells: Bits<WORDS>) -> Bits<WORDS> {
        cells
            | cells.lowered(1)
            | cells.raised(1)
            | cells.lowered(self.stride)
            | cells.raised(self.stride)
    }

    /// All of `within` that is connected to `seeds`, which are part of it.
    pub fn flood(&self, mut seeds: Bits<WORDS>, within: Bits<WORDS>) -> Bits<WORDS> {
        loop {
            let grown = self.around(seeds) & within;
            if grown == seeds {
                return seeds;
            }
            seeds = grown;
        }
    }

    /// The connected parts of a set.
    pub fn groups(&self, mut cells: Bits<WORDS>) -> impl Iterator<Item = Bits<WORDS>> {
        std::iter::from_fn(move || {
            let group = self.flood(Bits::single(cells.first()?), cells);
            cells -= group;
            Some(group)
        })
    }
}
