//! What is left of a board, and the row or column along its edge.

use crate::slide::{Board, Cell, Size, Tile};

/// The cells from this row down and from this column on. All others are finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Region {
    pub size: Size,
    pub top: usize,
    pub left: usize,
}

/// The top row or the left column of a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub region: Region,
    pub is_row: bool,
}

impl Region {
    pub fn whole(size: Size) -> Self {
        let (top, left) = (0, 0);
        Self { size, top, left }
    }

    /// What is left once every finished line is taken away. By rows, columns wait until the last two.
    pub fn of(board: &Board, by_rows: bool) -> Self {
        let mut region = Self::whole(board.size());
        while let Some(line) = region.lines(by_rows).find(|line| line.is_finished(board)) {
            region = line.rest();
        }
        region
    }

    pub fn height(self) -> usize {
        self.size.rows() - self.top
    }

    pub fn width(self) -> usize {
        self.size.cols() - self.left
    }

    /// The lines that can be done next, the row first. A line needs two more behind it to turn in.
    pub fn lines(self, by_rows: bool) -> impl Iterator<Item = Line> {
        let has_row = self.height() > 2;
        let has_column = self.width() > 2 && !(by_rows && has_row);
        let lines = [(true, has_row), (false, has_column)].into_iter();
        lines.filter(|it| it.1).map(move |(is_row, _)| Line {
            region: self,
            is_row,
        })
    }

    /// The tiles whose homes are within it, or else those whose homes are not.
    pub fn tiles(self, within: bool) -> Vec<Tile> {
        let is_within = |cell: Cell| cell.row >= self.top && cell.col >= self.left;
        let indices =
            (0..self.size.area() - 1).filter(|&it| is_within(self.size.cell(it)) == within);
        indices.map(|index| (index + 1) as Tile).collect()
    }
}

impl Line {
    pub fn length(self) -> usize {
        match self.is_row {
            true => self.region.width(),
            false => self.region.height(),
        }
    }

    /// The cell so far along the line, and so far behind it.
    pub fn cell(self, along: usize, behind: usize) -> Cell {
        let Region { top, left, .. } = self.region;
        match self.is_row {
            true => Cell::new(top + behind, left + along),
            false => Cell::new(top + along, left + behind),
        }
    }

    pub fn tile(self, along: usize) -> Tile {
        let home = self.cell(along, 0);
        (home.row * self.region.size.cols() + home.col + 1) as Tile
    }

    pub fn tiles(self) -> Vec<Tile> {
        (0..self.length()).map(|along| self.tile(along)).collect()
    }

    /// How many of its first tiles are home.
    pub fn placed(self, board: &Board) -> usize {
        let is_home = |&along: &usize| board.tile_at(self.cell(along, 0)) == Some(self.tile(along));
        (0..self.length()).take_while(is_home).count()
    }

    pub fn is_finished(self, board: &Board) -> bool {
        self.placed(board) == self.length()
    }

    /// The region without it.
    pub fn rest(self) -> Region {
        Region {
            top: self.region.top + usize::from(self.is_row),
            left: self.region.left + usize::from(!self.is_row),
            ..self.region
        }
    }
}

/// How many steps it is from one cell to another.
pub(super) fn apart(one: Cell, other: Cell) -> usize {
    one.row.abs_diff(other.row) + one.col.abs_diff(other.col)
}
