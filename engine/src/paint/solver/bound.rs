//! A lower bound on the moves that a position still needs: those that paint plus those that walk.

use super::{
    bits::Bits,
    reach::{Reach, within_one_move},
    rings::Rings,
    state::State,
    terrain::Terrain,
};

/// The bound of a position that can't be won.
pub(super) const NEVER: u32 = u32::MAX / 2;

/// Zero for a won position, and at least 1 for any other.
///
/// It works harder when one move more would take it past `allowance`.
pub(super) fn lower_bound<const WORDS: usize>(
    terrain: &Terrain<WORDS>,
    state: &State<WORDS>,
    allowance: u32,
) -> u32 {
    let moves_left = state.moves_left(terrain);
    let moves = estimate(terrain, state, allowance.min(moves_left));
    moves.filter(|&moves| moves <= moves_left).unwrap_or(NEVER)
}

fn estimate<const WORDS: usize>(
    terrain: &Terrain<WORDS>,
    state: &State<WORDS>,
    allowance: u32,
) -> Option<u32> {
    let unfinished = state.unfinished(terrain);
    if !unfinished.any() {
        return Some(0);
    }
    let (mobile, outer) = (state.mobile(), state.by_colour(0));
    let reach = Reach::new(terrain, state, mobile);
    let painters = terrain.any_painter & state.unused & reach.standing;
    // A colour with no source now can never be painted again.
    let sources = |colour: usize| (outer[colour] & mobile) | (terrain.painters[colour] & painters);
    if !sources(terrain.goal).any() {
        return None;
    }
    // Entering a painter may be one of the paints, and a slide crosses ice for nothing.
    let free = mobile | painters | (terrain.ice & reach.standing);
    let mut rings = Rings {
        terrain,
        cells: reach.standing,
        free,
    };
    let (mut paints, mut walks) = (0, 0);
    // The colours that the count lets one flood paint over, and the tiles that could carry it.
    let (mut flooded_once, mut carriers) = (0u8, state.tiles());
    for (colour, &showing) in outer.iter().enumerate() {
        let (coats, hidden) = coats(terrain, state, colour, showing & unfinished);
        if sources(colour).any() {
            paints += coats;
            flooded_once |= u8::from(coats == 1) << colour;
            if coats == 0 {
                carriers -= showing;
            }
        } else if hidden {
            return None;
        } else {
            // These groups can never join, and each needs a visit from a tile with a dot to spare.
            for group in terrain.groups(showing) {
                paints += 1;
                walks += rings.count_to_any(terrain.around(group) & reach.acting, mobile)?;
            }
        }
    }
    let fixed = state.fixed();
    for island in terrain
        .groups(fixed)
        .filter(|island| island.meets(unfinished))
    {
        walks += rings.count_to_any(terrain.around(island) & reach.standing, mobile)?;
    }
    // The goal colour gets to each tile along cells that hold a tile at some time.
    let spread = |through| {
        Rings {
            free: rings.free | through,
            ..rings
        }
        .price_to_each(unfinished, sources(terrain.goal), |_| 1)
    };
    let spreading = spread(fixed)?;
    walks += spreading;
    if paints + walks != allowance {
        return Some(paints + walks);
    }
    // To meet the bound, the paints must be just those counted.
    let is_met = (0..outer.len())
        .filter(|colour| flooded_once >> colour & 1 == 1)
        .all(|colour| {
            let steps = steps_to_join(terrain, state, outer[colour] & fixed & unfinished, carriers);
            steps.is_some_and(|steps| steps <= walks + if painters.any() { paints } else { 0 })
        })
        && (!(fixed - carriers).any()
            || spread(fixed & carriers).is_some_and(|rings| rings <= spreading));
    Some(paints + walks + u32::from(!is_met))
}

/// How many moves must paint over a colour (up to 2), and whether any inner layer has it.
fn coats<const WORDS: usize>(
    terrain: &Terrain<WORDS>,
    state: &State<WORDS>,
    colour: usize,
    mut once: Bits<WORDS>,
) -> (u32, bool) {
    let (mut twice, mut hidden) = (false, false);
    for depth in 1..terrain.depth {
        let mut inner = state.coloured(depth, colour);
        hidden |= inner.any();
        if colour == terrain.goal {
            inner &= state.reaching(depth + 1);
        }
        twice |= once.meets(inner);
        once |= inner;
    }
    (u32::from(once.any()) + u32::from(twice), hidden)
}

/// The fewest steps that could bridge some fixed tiles into one flood, if the carriers can at all.
fn steps_to_join<const WORDS: usize>(
    terrain: &Terrain<WORDS>,
    state: &State<WORDS>,
    tiles: Bits<WORDS>,
    carriers: Bits<WORDS>,
) -> Option<u32> {
    let Some(first) = tiles.first().map(Bits::single) else {
        return Some(0);
    };
    let (free, bridges) = (carriers & state.fixed(), carriers & state.mobile());
    if !(tiles - terrain.flood(first, free)).any() {
        return Some(0);
    }
    let cells = Reach::new(terrain, state, bridges).standing;
    // Each ring needs a tile of its own, all at the same time.
    let mut needed = 0;
    let steps = Rings {
        terrain,
        cells,
        free,
    }
    .price_to_each(tiles, first, |ring| {
        needed += 1;
        let nearer = |&reached: &Bits<WORDS>| {
            (!ring.meets(reached)).then(|| within_one_move(terrain, reached, cells))
        };
        std::iter::successors(Some(bridges), nearer).count() as u32 - 1
    })?;
    (needed <= bridges.count()).then_some(steps)
}
