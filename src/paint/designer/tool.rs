//! What a touch does to a cell.

use tilework_engine::paint::{Cell, Colour, Draft, Floor, Tile, TileError};

use crate::{
    text::{Message, msg},
    ui::Choice,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Tile,
    AddDot,
    RemoveDot,
    AddLayer,
    RemoveLayer,
    Erase,
    Wall,
    Painter,
    LastingPainter,
    Ice,
    SpareDot,
}

impl Tool {
    /// The piece that pictures it in level text, with `*` for the chosen colour and `?` for another.
    fn piece(self) -> &'static str {
        match self {
            Self::Tile => "I *",
            Self::AddDot => "M * 3",
            Self::RemoveDot => "M * 1",
            Self::AddLayer => "I *?*",
            Self::RemoveLayer => "I *?",
            Self::Erase => "",
            Self::Wall => "W",
            Self::Painter => "P *",
            Self::LastingPainter => "L *",
            Self::Ice => "ICE",
            Self::SpareDot => "DOT",
        }
    }

    /// A board of one cell that shows what it does.
    pub fn sample(self, colour: Colour) -> Draft {
        let other = if colour == Colour::Yellow { 'B' } else { 'Y' };
        let fill_in = |letter| match letter {
            '*' => colour.letter(),
            '?' => other,
            _ => letter,
        };
        let piece: String = self.piece().chars().map(fill_in).collect();
        let place = if piece.is_empty() { "" } else { "0 0" };
        format!("1 1 B {place} {piece}").parse().unwrap_or_default()
    }

    /// Uses it on a cell. Past a tile's limits the draft stays as it is.
    pub fn apply(self, colour: Colour, draft: &mut Draft, cell: Cell) -> Result<(), TileError> {
        match self {
            Self::Erase => draft.erase(cell),
            Self::Wall => draft.set_floor(cell, Floor::Wall),
            Self::Painter => draft.set_floor(cell, Floor::Painter(colour)),
            Self::LastingPainter => draft.set_floor(cell, Floor::LastingPainter(colour)),
            Self::Ice => draft.set_floor(cell, Floor::Ice),
            Self::SpareDot => draft.set_floor(cell, Floor::SpareDot),
            Self::RemoveDot | Self::RemoveLayer if draft.tile(cell).is_none() => {}
            _ => {
                let tile = draft.tile(cell).unwrap_or(Tile::plain(colour));
                draft.set_tile(cell, Some(self.reshape(colour, tile)?));
            }
        }
        Ok(())
    }

    fn reshape(self, colour: Colour, tile: Tile) -> Result<Tile, TileError> {
        let (mut layers, mut dots) = (tile.layers().to_vec(), tile.dots());
        match self {
            Self::Tile => layers[0] = colour,
            Self::AddLayer => layers.insert(0, colour),
            Self::RemoveLayer if layers.len() > 1 => _ = layers.remove(0),
            Self::AddDot => dots += 1,
            Self::RemoveDot => dots = dots.saturating_sub(1),
            _ => {}
        }
        Tile::new(&layers, dots)
    }
}

impl Choice for Tool {
    const CHOICES: &[(Self, &str, Message)] = &[
        (Self::Tile, "tile", msg!("tool.tile")),
        (Self::AddDot, "add-dot", msg!("tool.add-dot")),
        (Self::RemoveDot, "remove-dot", msg!("tool.remove-dot")),
        (Self::AddLayer, "add-layer", msg!("tool.add-layer")),
        (Self::RemoveLayer, "remove-layer", msg!("tool.remove-layer")),
        (Self::Erase, "erase", msg!("tool.erase")),
        (Self::Wall, "wall", msg!("tool.wall")),
        (Self::Painter, "painter", msg!("tool.painter")),
        (
            Self::LastingPainter,
            "lasting-painter",
            msg!("tool.lasting-painter"),
        ),
        (Self::Ice, "ice", msg!("tool.ice")),
        (Self::SpareDot, "spare-dot", msg!("tool.spare-dot")),
    ];
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_keeps_what_a_tool_does_not_touch() {
        let (mut draft, cell) = (Draft::default(), Cell::default());
        let steps = [
            (Tool::RemoveDot, Colour::Red, None),
            (Tool::AddDot, Colour::Red, Some("red tile, 1 dot")),
            (
                Tool::AddLayer,
                Colour::Blue,
                Some("blue over red tile, 1 dot"),
            ),
            (
                Tool::Tile,
                Colour::Green,
                Some("green over red tile, 1 dot"),
            ),
            (Tool::RemoveDot, Colour::Blue, Some("green over red tile")),
            (Tool::RemoveLayer, Colour::Blue, Some("red tile")),
            (Tool::RemoveLayer, Colour::Blue, Some("red tile")),
            (Tool::Wall, Colour::Blue, None),
        ];
        for (tool, colour, expected) in steps {
            assert_eq!(tool.apply(colour, &mut draft, cell), Ok(()));
            assert_eq!(
                draft.tile(cell).map(|tile| tile.describe()).as_deref(),
                expected
            );
        }
    }

    #[test]
    fn limits_are_refused() -> Result<(), Box<dyn std::error::Error>> {
        let full: Draft = "1 1 B 0 0 M RGRGRG 9".parse()?;
        for (tool, limit) in [
            (Tool::AddDot, TileError::Dots),
            (Tool::AddLayer, TileError::Layers),
        ] {
            let mut draft = full.clone();
            assert_eq!(
                tool.apply(Colour::Blue, &mut draft, Cell::default()),
                Err(limit)
            );
            assert_eq!(draft, full);
        }
        Ok(())
    }
}
