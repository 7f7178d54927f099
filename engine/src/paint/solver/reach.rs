//! Where tiles could get to if none that can move were in another's way.

use super::{bits::Bits, state::State, terrain::Terrain};
use crate::Direction;

pub(super) struct Reach<const WORDS: usize> {
    pub standing: Bits<WORDS>,
    /// With a dot still to spend.
    pub acting: Bits<WORDS>,
}

impl<const WORDS: usize> Reach<WORDS> {
    /// The reach of some of the mobile tiles.
    pub fn new(terrain: &Terrain<WORDS>, state: &State<WORDS>, tiles: Bits<WORDS>) -> Self {
        let floor = terrain.open - state.fixed();
        let spare_dots = terrain.spare_dots & state.unused;
        let (mut standing, mut acting) = (Bits::EMPTY, Bits::EMPTY);
        for dots in (1..=state.dots_ceiling()).rev() {
            acting = standing | (state.with_dots(dots) & tiles);
            standing = within_one_move(terrain, acting, floor);
            while standing.meets(spare_dots - acting) {
                acting |= standing & spare_dots;
                standing = within_one_move(terrain, acting, floor);
            }
        }
        Self { standing, acting }
    }
}

/// The cells, and all of `floor` on which one move from them could end.
pub(super) fn within_one_move<const WORDS: usize>(
    terrain: &Terrain<WORDS>,
    cells: Bits<WORDS>,
    floor: Bits<WORDS>,
) -> Bits<WORDS> {
    let mut reached = terrain.around(cells) & floor;
    if reached.meets(terrain.ice) {
        for direction in Direction::ALL {
            let mut front = cells;
            while front.any() {
                front = terrain.shift(front, direction) & floor;
                reached |= front;
                front &= terrain.ice;
            }
        }
    }
    reached
}
