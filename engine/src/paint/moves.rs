//! A move, and the account of what it does.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use super::{Cell, Colour, Floor, TileId};
use crate::{Direction, history::MoveCode};

/// Spends one dot of the tile on a cell. It prints as `1 2 U`, and a log spells it `U1x2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    /// Where the tile stands.
    pub cell: Cell,
    /// Which way the dot is spent.
    pub direction: Direction,
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Cell { row, col: column } = self.cell;
        write!(formatter, "{row} {column} {}", self.direction.letter())
    }
}

impl MoveCode for Move {
    fn write_code(&self, text: &mut String) {
        let Cell { row, col: column } = self.cell;
        let _ = write!(text, "{}{row}x{column}", self.direction.letter());
    }

    fn from_code(code: &str) -> Option<Self> {
        let mut letters = code.chars();
        let direction = Direction::from_letter(letters.next()?)?;
        let (row, column) = letters.as_str().split_once('x')?;
        let cell = Cell::new(row.parse().ok()?, column.parse().ok()?);
        Some(Self { cell, direction })
    }
}

/// A tile that a flood reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Painted {
    /// Which tile.
    pub tile: TileId,
    /// Where it stands after the move.
    pub cell: Cell,
    /// How many steps the paint takes to get here, from 0 for the first tile.
    pub distance: usize,
    /// Whether its outer layer merges with the one below.
    pub merged: bool,
}

/// All that a legal move does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The move.
    pub played: Move,
    /// The tile that spends the dot.
    pub tile: TileId,
    /// The neighbouring cell that the move is aimed at: the one to mark and tap.
    pub target: Cell,
    /// Where the tile ends: its own cell if it paints, and maybe past the target on ice.
    pub destination: Cell,
    /// The painter or spare dot at the destination, if the tile sets it off.
    pub triggered: Option<Floor>,
    /// The colour that spreads, or the tile's own if none does.
    pub colour: Colour,
    /// The tiles that take that colour, nearest first.
    pub painted: Vec<Painted>,
}

impl Outcome {
    /// Whether the tile leaves its cell, rather than painting a neighbour.
    pub fn travels(&self) -> bool {
        self.destination != self.played.cell
    }

    /// In words, for a screen reader. Rows and columns count from 1 here.
    pub fn describe(&self) -> String {
        let mut sentences = Vec::new();
        if self.travels() {
            let verb = if self.destination == self.target {
                "Moved"
            } else {
                "Slid"
            };
            let way = self.played.direction.word();
            let (row, column) = (self.destination.row + 1, self.destination.col + 1);
            sentences.push(format!("{verb} {way} to row {row}, column {column}."));
        }
        let colour = self.colour.word();
        match self.painted.len() {
            0 => {}
            1 => sentences.push(format!("Painted 1 tile {colour}.")),
            count => sentences.push(format!("Painted {count} tiles {colour}.")),
        }
        match self.painted.iter().filter(|tile| tile.merged).count() {
            0 => {}
            1 => sentences.push("1 tile lost a layer.".into()),
            count => sentences.push(format!("{count} tiles lost a layer.")),
        }
        match self.triggered {
            Some(Floor::Painter(_)) => sentences.push("The painter is used up.".into()),
            Some(Floor::SpareDot) => sentences.push("Picked up a dot.".into()),
            _ => {}
        }
        sentences.join(" ")
    }
}
