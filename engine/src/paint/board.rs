//! A position in play, and the rules that change it.

use std::fmt;

use super::{Cell, Colour, Draft, Floor, Move, Outcome, Painted, Tile, grid::Grid};
use crate::{Direction, history::Position};

/// Names a tile for a whole game: its place among the level's tiles in reading order.
pub type TileId = usize;

/// A position. It prints as a readable grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    goal: Colour,
    grid: Grid<(Floor, Option<TileId>)>,
    tiles: Vec<(Cell, Tile)>,
    latest: Option<Outcome>,
}

impl Board {
    pub(super) fn new(draft: &Draft) -> Self {
        let mut tiles = Vec::new();
        let grid = Grid::from_fn(draft.height(), draft.width(), |cell| {
            let id = draft.tile(cell).map(|tile| {
                tiles.push((cell, tile));
                tiles.len() - 1
            });
            (draft.floor(cell), id)
        });
        Self {
            goal: draft.goal(),
            grid,
            tiles,
            latest: None,
        }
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

    /// The floor of a cell; what is used up is plain. All around the board is wall.
    pub fn floor(&self, cell: Cell) -> Floor {
        self.grid.get(cell).map_or(Floor::Wall, |content| content.0)
    }

    /// The tile on a cell.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        Some(self.find(self.tile_id(cell)?)?.1)
    }

    /// Which tile is on a cell.
    pub fn tile_id(&self, cell: Cell) -> Option<TileId> {
        self.grid.get(cell)?.1
    }

    /// Where a tile is now, and what it has become.
    pub fn find(&self, id: TileId) -> Option<(Cell, Tile)> {
        self.tiles.get(id).copied()
    }

    /// Every tile and its cell, in the order of their ids. No tile ever leaves the board.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = (Cell, Tile)> {
        self.tiles.iter().copied()
    }

    /// Whether every layer of every tile has the goal colour.
    pub fn is_won(&self) -> bool {
        self.tiles().all(|(_, tile)| tile.layers() == [self.goal])
    }

    /// Whether the level is not won and no move is left.
    pub fn is_lost(&self) -> bool {
        !self.is_won() && self.moves().next().is_none()
    }

    /// What the move that led here did.
    pub fn latest(&self) -> Option<&Outcome> {
        self.latest.as_ref()
    }

    /// Every legal move.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let mobile = self.tiles().filter(|(_, tile)| tile.dots() > 0);
        mobile
            .flat_map(|(cell, _)| moves_of(cell))
            .filter(|&played| self.aim(played).is_some())
    }

    /// What each legal move of the tile on a cell would do.
    pub fn options(&self, cell: Cell) -> impl Iterator<Item = Outcome> {
        moves_of(cell).filter_map(|played| self.preview(played))
    }

    /// What a move would do, if it is legal. A won board has no moves.
    pub fn preview(&self, played: Move) -> Option<Outcome> {
        let (tile, target) = self.aim(played)?;
        let mut outcome = Outcome {
            played,
            tile: self.tile_id(played.cell)?,
            target,
            destination: played.cell,
            triggered: None,
            colour: tile.colour(),
            painted: Vec::new(),
        };
        if let Some(victim) = self.tile_id(target) {
            outcome.painted = self.flood(victim, target, outcome.colour);
            return Some(outcome);
        }
        outcome.destination = self.glide(target, played.direction);
        let floor = self.floor(outcome.destination);
        if let Some(colour) = floor.paint().filter(|&colour| colour != tile.colour()) {
            outcome.triggered = Some(floor);
            outcome.colour = colour;
            outcome.painted = self.flood(outcome.tile, outcome.destination, colour);
        } else if floor == Floor::SpareDot {
            outcome.triggered = Some(floor);
        }
        Some(outcome)
    }

    /// Makes a move and tells what it did, or changes nothing if it is illegal.
    pub fn make(&mut self, played: Move) -> Option<&Outcome> {
        let outcome = self.preview(played)?;
        self.grid.get_mut(played.cell)?.1 = None;
        let (floor, occupant) = self.grid.get_mut(outcome.destination)?;
        *occupant = Some(outcome.tile);
        if let Some(Floor::Painter(_) | Floor::SpareDot) = outcome.triggered {
            *floor = Floor::Plain;
        }
        let (cell, tile) = &mut self.tiles[outcome.tile];
        *cell = outcome.destination;
        if outcome.triggered != Some(Floor::SpareDot) {
            tile.dots -= 1;
        }
        for painted in &outcome.painted {
            self.tiles[painted.tile].1.paint(outcome.colour);
        }
        Some(self.latest.insert(outcome))
    }

    /// The moving tile and its target, if the move is legal.
    fn aim(&self, played: Move) -> Option<(Tile, Cell)> {
        let tile = self.tile(played.cell).filter(|tile| tile.dots() > 0)?;
        let target = played.cell.step(played.direction)?;
        let blocked = self.floor(target) == Floor::Wall
            || self
                .tile(target)
                .is_some_and(|other| other.colour() == tile.colour());
        (!blocked && !self.is_won()).then_some((tile, target))
    }

    /// Where a tile that enters a cell comes to rest.
    fn glide(&self, mut cell: Cell, direction: Direction) -> Cell {
        while self.floor(cell) == Floor::Ice
            && let Some(next) = cell.step(direction)
            && self.floor(next) != Floor::Wall
            && self.tile_id(next).is_none()
        {
            cell = next;
        }
        cell
    }

    /// The tile `first`, taken to stand on `cell`, and all that its colour connects it to there.
    fn flood(&self, first: TileId, cell: Cell, paint: Colour) -> Vec<Painted> {
        let colour_of = |id: TileId| self.tiles[id].1.colour();
        let reach = |tile: TileId, cell, distance| {
            let merged = self.tiles[tile].1.layers().get(1) == Some(&paint);
            Painted {
                tile,
                cell,
                distance,
                merged,
            }
        };
        let mut painted = vec![reach(first, cell, 0)];
        let mut next = 0;
        while let Some(&from) = painted.get(next) {
            for cell in from.cell.neighbours() {
                if let Some(id) = self.tile_id(cell)
                    && colour_of(id) == colour_of(first)
                    && painted.iter().all(|earlier| earlier.tile != id)
                {
                    painted.push(reach(id, cell, from.distance + 1));
                }
            }
            next += 1;
        }
        painted
    }

    fn symbol(&self, cell: Cell) -> String {
        let tile = self
            .tile(cell)
            .map_or(String::new(), |tile| match tile.dots() {
                0 => tile.letters(),
                dots => format!("{}{dots}", tile.letters()),
            });
        match self.floor(cell) {
            Floor::Plain if tile.is_empty() => ".".into(),
            Floor::Plain => tile,
            Floor::Wall => "#".into(),
            Floor::Painter(colour) => format!("{tile}_{}", colour.letter().to_ascii_lowercase()),
            Floor::LastingPainter(colour) => {
                format!("{tile}={}", colour.letter().to_ascii_lowercase())
            }
            Floor::Ice => format!("{tile}~"),
            Floor::SpareDot => format!("{tile}+"),
        }
    }
}

fn moves_of(cell: Cell) -> impl Iterator<Item = Move> {
    Direction::ALL
        .into_iter()
        .map(move |direction| Move { cell, direction })
}

impl Position for Board {
    type Move = Move;
    /// The board as it was: a game is short, and a flood is hard to reverse.
    type Undo = Self;

    fn play(&mut self, played: Move) -> Option<Self> {
        let before = self.clone();
        self.make(played)?;
        Some(before)
    }

    fn take_back(&mut self, before: Self) {
        *self = before;
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let symbols: Vec<_> = self.cells().map(|cell| self.symbol(cell)).collect();
        let widest = symbols.iter().map(String::len).max().unwrap_or(0);
        write!(formatter, "goal {}", self.goal.letter())?;
        for row in symbols.chunks(self.width()) {
            let padded: Vec<_> = row
                .iter()
                .map(|symbol| format!("{symbol:widest$}"))
                .collect();
            write!(formatter, "\n{}", padded.join(" ").trim_end())?;
        }
        Ok(())
    }
}
