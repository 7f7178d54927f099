//! A level in the making, which may be empty or already won.

use super::{Board, Cell, Colour, Floor, MAX_SIDE, Tile, grid::Grid};

/// The most characters in a level's name.
pub const MAX_NAME_CHARS: usize = 60;
/// The most characters in a level's line of teaching.
pub const MAX_LESSON_CHARS: usize = 200;

/// Why an edit was refused. The draft is then unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    /// A side is zero or too long.
    #[error("A board has 1 to {MAX_SIDE} rows and 1 to {MAX_SIDE} columns.")]
    Size,
    /// The name is too long.
    #[error("A name has at most {MAX_NAME_CHARS} characters.")]
    LongName,
    /// The lesson is too long.
    #[error("A lesson has at most {MAX_LESSON_CHARS} characters.")]
    LongLesson,
}

/// An editable level. It reads and prints as level text, and serde stores that text.
///
/// Any change to the puzzle itself forgets the par. Edits off the board do nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    name: String,
    lesson: String,
    par: Option<usize>,
    goal: Colour,
    grid: Grid<(Floor, Option<Tile>)>,
}

impl Default for Draft {
    /// An empty 5×5 board whose goal is blue.
    fn default() -> Self {
        Self {
            name: String::new(),
            lesson: String::new(),
            par: None,
            goal: Colour::Blue,
            grid: Grid::from_fn(5, 5, |_| Default::default()),
        }
    }
}

impl Draft {
    /// An empty board.
    pub fn new(height: usize, width: usize, goal: Colour) -> Result<Self, EditError> {
        let mut draft = Self {
            goal,
            ..Self::default()
        };
        draft.resize(height, width)?;
        Ok(draft)
    }

    /// The name, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// One line of teaching, which may be empty.
    pub fn lesson(&self) -> &str {
        &self.lesson
    }

    /// The length of the shortest solution, as its author states it.
    pub fn par(&self) -> Option<usize> {
        self.par
    }

    /// The colour that every layer must get.
    pub fn goal(&self) -> Colour {
        self.goal
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.grid.height()
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.grid.width()
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.grid.cells()
    }

    /// The floor of a cell. All around the board is wall.
    pub fn floor(&self, cell: Cell) -> Floor {
        self.grid.get(cell).map_or(Floor::Wall, |content| content.0)
    }

    /// The tile on a cell.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.grid.get(cell)?.1
    }

    /// The position before the first move.
    pub fn board(&self) -> Board {
        Board::new(self)
    }

    /// Names the level. Line breaks and other control characters become spaces.
    pub fn set_name(&mut self, name: &str) -> Result<(), EditError> {
        self.name = one_line(name, MAX_NAME_CHARS).ok_or(EditError::LongName)?;
        Ok(())
    }

    /// Sets the line of teaching. Line breaks and other control characters become spaces.
    pub fn set_lesson(&mut self, lesson: &str) -> Result<(), EditError> {
        self.lesson = one_line(lesson, MAX_LESSON_CHARS).ok_or(EditError::LongLesson)?;
        Ok(())
    }

    /// States the par. Zero is no par.
    pub fn set_par(&mut self, par: Option<usize>) {
        self.par = par.filter(|&par| par > 0);
    }

    /// Changes the goal.
    pub fn set_goal(&mut self, goal: Colour) {
        if goal != self.goal {
            self.goal = goal;
            self.par = None;
        }
    }

    /// Adds or cuts rows at the bottom and columns at the right.
    pub fn resize(&mut self, height: usize, width: usize) -> Result<(), EditError> {
        if ![height, width]
            .iter()
            .all(|side| (1..=MAX_SIDE).contains(side))
        {
            return Err(EditError::Size);
        }
        if (height, width) != (self.height(), self.width()) {
            self.grid = Grid::from_fn(height, width, |cell| {
                self.grid.get(cell).copied().unwrap_or_default()
            });
            self.par = None;
        }
        Ok(())
    }

    /// Lays a floor under whatever tile is there. A wall replaces the tile.
    pub fn set_floor(&mut self, cell: Cell, floor: Floor) {
        self.set(
            cell,
            floor,
            self.tile(cell).filter(|_| floor != Floor::Wall),
        );
    }

    /// Places, replaces or removes a tile. A tile replaces a wall.
    pub fn set_tile(&mut self, cell: Cell, tile: Option<Tile>) {
        let floor = match self.floor(cell) {
            Floor::Wall if tile.is_some() => Floor::Plain,
            floor => floor,
        };
        self.set(cell, floor, tile);
    }

    /// Removes the top piece of a cell: its tile if it has one, or else its floor.
    pub fn erase(&mut self, cell: Cell) {
        match self.tile(cell) {
            Some(_) => self.set_tile(cell, None),
            None => self.set_floor(cell, Floor::Plain),
        }
    }

    pub(super) fn set(&mut self, cell: Cell, floor: Floor, tile: Option<Tile>) {
        if let Some(content) = self.grid.get_mut(cell)
            && *content != (floor, tile)
        {
            *content = (floor, tile);
            self.par = None;
        }
    }
}

fn one_line(text: &str, most_chars: usize) -> Option<String> {
    let flatten = |letter: char| if letter.is_control() { ' ' } else { letter };
    (text.chars().count() <= most_chars).then(|| text.chars().map(flatten).collect())
}
