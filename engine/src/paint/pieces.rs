//! What a board is made of: colours, tiles and floors.

use serde::{Deserialize, Serialize};

/// The most dots that a tile can have.
pub const MAX_DOTS: u8 = 9;
/// The most layers that a tile can have.
pub const MAX_LAYERS: usize = 6;

/// A colour of paint. How it looks is up to the theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Colour {
    Red,
    Green,
    Blue,
    Yellow,
    Purple,
    Orange,
}

impl Colour {
    /// Every colour. Seeded puzzles depend on this order.
    pub const ALL: [Self; 6] = [
        Self::Red,
        Self::Green,
        Self::Blue,
        Self::Yellow,
        Self::Purple,
        Self::Orange,
    ];

    /// The name, in lower case.
    pub fn word(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Yellow => "yellow",
            Self::Purple => "purple",
            Self::Orange => "orange",
        }
    }

    /// `R`, `G`, `B`, `Y`, `P` or `O`.
    pub fn letter(self) -> char {
        char::from(self.word().as_bytes()[0].to_ascii_uppercase())
    }

    /// Reads a [`letter`](Self::letter) in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_uppercase();
        Self::ALL
            .into_iter()
            .find(|colour| colour.letter() == letter)
    }
}

/// What a cell is, whether or not a tile stands on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Floor {
    /// Nothing special.
    #[default]
    Plain,
    /// No tile can be here.
    Wall,
    /// Paints the first tile of another colour that enters, and is then used up.
    Painter(Colour),
    /// Paints every tile of another colour that enters.
    LastingPainter(Colour),
    /// Carries a tile on until it leaves the ice or meets something.
    Ice,
    /// Gives a dot to the first tile that enters.
    SpareDot,
}

impl Floor {
    /// The colour of either sort of painter.
    pub fn paint(self) -> Option<Colour> {
        match self {
            Self::Painter(colour) | Self::LastingPainter(colour) => Some(colour),
            Self::Plain | Self::Wall | Self::Ice | Self::SpareDot => None,
        }
    }

    /// In words, as in `blue painter`; nothing for a plain floor.
    pub fn describe(self) -> Option<String> {
        Some(match self {
            Self::Plain => return None,
            Self::Wall => "wall".into(),
            Self::Painter(colour) => format!("{} painter", colour.word()),
            Self::LastingPainter(colour) => format!("lasting {} painter", colour.word()),
            Self::Ice => "ice".into(),
            Self::SpareDot => "spare dot".into(),
        })
    }
}

/// Why a tile can't be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TileError {
    /// There are no layers, or too many.
    #[error("A tile has 1 to {MAX_LAYERS} layers.")]
    Layers,
    /// There are too many dots.
    #[error("A tile has at most {MAX_DOTS} dots.")]
    Dots,
}

/// Layers of colour and dots to spend. No two neighbouring layers are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    /// Outermost first. Unused places are red, so that equal tiles compare equal.
    layers: [Colour; MAX_LAYERS],
    depth: u8,
    pub(super) dots: u8,
}

impl Tile {
    /// A tile of one layer and no dots.
    pub fn plain(colour: Colour) -> Self {
        let mut layers = [Colour::Red; MAX_LAYERS];
        layers[0] = colour;
        Self {
            layers,
            depth: 1,
            dots: 0,
        }
    }

    /// A tile of these layers, outermost first. Equal neighbours merge.
    pub fn new(layers: &[Colour], dots: u8) -> Result<Self, TileError> {
        if dots > MAX_DOTS {
            return Err(TileError::Dots);
        }
        let mut tile = Self::plain(*layers.first().ok_or(TileError::Layers)?);
        for pair in layers.windows(2).filter(|pair| pair[0] != pair[1]) {
            *tile
                .layers
                .get_mut(usize::from(tile.depth))
                .ok_or(TileError::Layers)? = pair[1];
            tile.depth += 1;
        }
        Ok(Self { dots, ..tile })
    }

    /// The outermost layer.
    pub fn colour(&self) -> Colour {
        self.layers[0]
    }

    /// Every layer, outermost first.
    pub fn layers(&self) -> &[Colour] {
        &self.layers[..usize::from(self.depth)]
    }

    /// How many moves the tile can still make.
    pub fn dots(&self) -> u8 {
        self.dots
    }

    /// In words, as in `blue over red tile, 2 dots`.
    pub fn describe(&self) -> String {
        let words: Vec<_> = self.layers().iter().map(|layer| layer.word()).collect();
        let colours = words.join(" over ");
        match self.dots {
            0 => format!("{colours} tile"),
            1 => format!("{colours} tile, 1 dot"),
            dots => format!("{colours} tile, {dots} dots"),
        }
    }

    /// The layers as level text spells them.
    pub(super) fn letters(&self) -> String {
        self.layers().iter().map(|layer| layer.letter()).collect()
    }

    pub(super) fn paint(&mut self, colour: Colour) {
        if self.layers().get(1) == Some(&colour) {
            self.layers.copy_within(1.., 0);
            self.layers[MAX_LAYERS - 1] = Colour::Red;
            self.depth -= 1;
        } else {
            self.layers[0] = colour;
        }
    }
}
