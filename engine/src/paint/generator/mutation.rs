//! The generator's first level, and the small random changes that it tries.

use super::{Kind, Recipe};
use crate::{
    Direction, Random,
    paint::{Cell, Colour, Draft, Floor, Move, Tile},
};

/// More kinds than this make a level a jumble.
const MAX_KINDS: usize = 3;
const MAX_DOTS: usize = 4;
const MAX_LAYERS: usize = 3;

pub(super) struct Mutator {
    size: (usize, usize),
    /// At least three, the goal first.
    colours: Vec<Colour>,
    kinds: Vec<Kind>,
}

impl Mutator {
    pub fn new(recipe: &Recipe, random: &mut Random) -> Self {
        let mut colours = Colour::ALL.to_vec();
        random.shuffle(&mut colours);
        colours.truncate(recipe.difficulty.colours());
        let mut kinds = Kind::ALL.to_vec();
        kinds.retain(|kind| recipe.kinds.contains(kind));
        random.shuffle(&mut kinds);
        kinds.truncate(MAX_KINDS);
        Self {
            size: recipe.size(),
            colours,
            kinds,
        }
    }

    /// A level and its shortest solution: paint to the right, step down, paint below.
    pub fn first_level(&self, random: &mut Random) -> (Draft, [Move; 3]) {
        let (height, width) = self.size;
        let mut draft = Draft::new(height, width, self.colours[0]).unwrap_or_default();
        let (row, column) = (random.below(height - 2), random.below(width - 1));
        let at = |down, right| Cell::new(row + down, column + right);
        draft.set_tile(at(0, 0), Tile::new(&self.colours[..1], 3).ok());
        draft.set_tile(at(0, 1), Some(Tile::plain(self.colours[1])));
        draft.set_tile(at(2, 0), Some(Tile::plain(self.colours[2])));
        let solution = [
            (0, Direction::Right),
            (0, Direction::Down),
            (1, Direction::Down),
        ];
        (
            draft,
            solution.map(|(down, direction)| Move {
                cell: at(down, 0),
                direction,
            }),
        )
    }

    /// The draft with one to three changes.
    pub fn mutate(&self, draft: &Draft, random: &mut Random) -> Draft {
        let mut changed = draft.clone();
        for _ in 0..=random.below(3).min(random.below(4)) {
            self.change(&mut changed, random);
        }
        changed
    }

    fn change(&self, draft: &mut Draft, random: &mut Random) -> Option<()> {
        let tiles: Vec<_> = draft
            .cells()
            .filter_map(|cell| Some((cell, draft.tile(cell)?)))
            .collect();
        let &(cell, tile) = random.pick(&tiles)?;
        let anywhere = Cell::new(random.below(self.size.0), random.below(self.size.1));
        let beside = cell
            .step(*random.pick(&Direction::ALL)?)
            .unwrap_or(anywhere);
        let somewhere = *random.pick(&[anywhere, beside])?;
        let colour = *random.pick(&self.colours)?;
        let dots = random.below(MAX_DOTS + 1) as u8;
        match random.below(12) {
            0 => draft.set_tile(beside, Some(Tile::plain(tile.colour()))),
            1 => draft.set_tile(somewhere, Some(Tile::plain(colour))),
            2 => draft.set_tile(somewhere, Tile::new(&[colour], dots).ok()),
            3 | 4 => draft.set_tile(cell, Tile::new(tile.layers(), dots).ok()),
            5 => draft.set_tile(cell, Tile::new(&[colour], tile.dots()).ok()),
            6 => draft.erase(somewhere),
            7 => {
                draft.set_tile(cell, draft.tile(somewhere));
                draft.set_tile(somewhere, Some(tile));
            }
            8 => draft.set_tile(mirror(draft, cell), Tile::new(tile.layers(), 0).ok()),
            _ => {
                let floor = match random.pick(&self.kinds)? {
                    Kind::NestedTile => {
                        let layers = [&[colour], tile.layers()].concat();
                        let nested =
                            Tile::new(&layers[..layers.len().min(MAX_LAYERS)], tile.dots());
                        draft.set_tile(cell, nested.ok());
                        return Some(());
                    }
                    Kind::Wall => Floor::Wall,
                    Kind::Painter => Floor::Painter(colour),
                    Kind::LastingPainter => Floor::LastingPainter(colour),
                    Kind::Ice => Floor::Ice,
                    Kind::SpareDot => Floor::SpareDot,
                };
                draft.set(somewhere, floor, None);
            }
        }
        Some(())
    }
}

/// The cell as far from the right edge as this one is from the left.
pub(super) fn mirror(draft: &Draft, cell: Cell) -> Cell {
    Cell::new(cell.row, draft.width() - 1 - cell.col)
}
