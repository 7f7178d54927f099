//! A rectangle of cells with something in each.

use crate::Cell;

/// The most rows, and the most columns, that a level can have.
pub const MAX_SIDE: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Grid<T> {
    height: usize,
    width: usize,
    contents: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(height: usize, width: usize, content: impl FnMut(Cell) -> T) -> Self {
        let contents = cells(height, width).map(content).collect();
        Self {
            height,
            width,
            contents,
        }
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        cells(self.height, self.width)
    }

    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.contents.get(self.index(cell)?)
    }

    pub fn get_mut(&mut self, cell: Cell) -> Option<&mut T> {
        let index = self.index(cell)?;
        self.contents.get_mut(index)
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        (cell.row < self.height && cell.col < self.width).then(|| cell.row * self.width + cell.col)
    }
}

fn cells(height: usize, width: usize) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |row| (0..width).map(move |column| Cell::new(row, column)))
}
