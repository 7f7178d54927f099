//! A lower bound on the moves that a position still needs: those that paint plus those that walk.

use super::{bits::Bits, state::State, terrain::Terrain};
use crate::Direction;

/// The bound of a position that can't be won.
pub(super) const NEVER: u32 = u32::MAX / 2;

/// Zero for a won position, and at least 1 for any other.
pub(super) fn lower_bound<const WORDS: usize>(
    terrain: &Terrain<WORDS>,
    state: &State<WORDS>,
) -> u32 {
    estimate(terrain, state)
        .filter(|&moves| moves <= state.moves_left(terrain))
        .unwrap_or(NEVER)
}

fn estimate<const WORDS: usize>(terrain: &Terrain<WORDS>, state: &State<WORDS>) -> Option<u32> {
    let unfinished = state.unfinished(terrain);
    if !unfinished.any() {
        return Some(0);
    }
    let reach = Reach::new(terrain, state);
    let (tiles, mobile, outer) = (state.tiles(), state.mobile(), state.by_colour(0));
    // A colour with no source now can never be painted again.
    let sources = |colour: usize| {
        (outer[colour] & mobile) | (terrain.painters[colour] & state.unused & reach.standing)
    };
    if !sources(terrain.goal).any() {
        return None;
    }
    let mut walks = Walks {
        terrain,
        cells: reach.standing,
        // Entering a painter may be one of the paints, and a slide crosses ice for nothing.
        free: mobile | (reach.standing & (terrain.ice | (terrain.any_painter & state.unused))),
        count: 0,
    };
    let mut paints = 0;
    for (colour, &showing) in outer.iter().enumerate() {
        let alive = sources(colour).any();
        let (mut layers, mut repeated) = (showing, Bits::EMPTY);
        if colour == terrain.goal {
            layers &= unfinished;
        }
        for depth in 1..terrain.depth {
            let mut inner = state.coloured(depth, colour);
            if inner.any() && !alive {
                return None;
            }
            if colour == terrain.goal {
                inner &= state.reaching(depth + 1);
            }
            repeated |= layers & inner;
            layers |= inner;
        }
        if alive {
            // A move paints over one colour only.
            paints += u32::from(layers.any()) + u32::from(repeated.any());
            continue;
        }
        // These groups can never join, and each needs a visit from a tile with a dot to spare.
        for group in terrain.groups(layers) {
            paints += 1;
            walks.connect(terrain.around(group) & reach.acting, mobile)?;
        }
    }
    // The goal colour gets to each tile along cells that hold a tile at some time.
    walks.free |= tiles;
    walks.connect_each(unfinished, sources(terrain.goal))?;
    Some(paints + walks.count)
}

/// Where the tiles could get to if none were in another's way.
struct Reach<const WORDS: usize> {
    standing: Bits<WORDS>,
    /// With a dot still to spend.
    acting: Bits<WORDS>,
}

impl<const WORDS: usize> Reach<WORDS> {
    fn new(terrain: &Terrain<WORDS>, state: &State<WORDS>) -> Self {
        let floor = terrain.open - (state.tiles() - state.mobile());
        let spare_dots = terrain.spare_dots & state.unused;
        let step = |cells: Bits<WORDS>| {
            let mut next = terrain.around(cells) & floor;
            if next.meets(terrain.ice) {
                for direction in Direction::ALL {
                    let mut front = cells;
                    while front.any() {
                        front = terrain.shift(front, direction) & floor;
                        next |= front;
                        front &= terrain.ice;
                    }
                }
            }
            next
        };
        let (mut standing, mut acting) = (Bits::EMPTY, Bits::EMPTY);
        for dots in (1..=state.dots_ceiling()).rev() {
            acting = standing | state.with_dots(dots);
            standing = step(acting);
            while standing.meets(spare_dots - acting) {
                acting |= standing & spare_dots;
                standing = step(acting);
            }
        }
        Self { standing, acting }
    }
}

/// Counts rings of empty cells that share no cell, each of which some tile must step onto.
struct Walks<'a, const WORDS: usize> {
    terrain: &'a Terrain<WORDS>,
    /// Where a tile could step.
    cells: Bits<WORDS>,
    /// What can be crossed without a further count.
    free: Bits<WORDS>,
    count: u32,
}

impl<const WORDS: usize> Walks<'_, WORDS> {
    fn count_ring(&mut self, ring: Bits<WORDS>) -> Option<()> {
        self.free |= ring;
        self.count += 1;
        ring.any().then_some(())
    }

    /// Counts the rings that part every one of `targets` from the sources.
    fn connect(&mut self, mut targets: Bits<WORDS>, sources: Bits<WORDS>) -> Option<()> {
        while !targets.meets(sources) {
            let ring = targets - self.free;
            let crossed = targets & self.free;
            let wider = targets | (self.terrain.around(crossed) & self.cells);
            if wider == targets {
                self.count_ring(ring)?;
            }
            targets = wider;
        }
        Some(())
    }

    /// Counts the rings that part any one of `targets`, which are free, from the sources.
    fn connect_each(&mut self, mut targets: Bits<WORDS>, sources: Bits<WORDS>) -> Option<()> {
        while targets.any() {
            // Islands grow by turns, which finds more rings than growing one to its end.
            let mut round = targets;
            while let Some(first) = round.first() {
                let island = self.terrain.flood(Bits::single(first), self.free);
                round -= island;
                if island.meets(sources) {
                    targets -= island;
                } else {
                    self.count_ring((self.terrain.around(island) & self.cells) - island)?;
                }
            }
        }
        Some(())
    }
}
