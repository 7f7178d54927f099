//! Proofs on small boards: iterative deepening (IDA*), guided by additive pattern tables.

mod automaton;
mod brood;
mod builder;
mod deepening;
mod guide;
mod orders;
mod pattern;
mod shapes;
mod tiers;

pub(super) use builder::PatternBuilder;
pub(super) use deepening::{Deepening, Outcome};
pub(super) use guide::Guide;
pub(super) use pattern::{Groundwork, Pattern};
pub(super) use tiers::{Tier, tiers, upright};

/// A set of cells is a `u16`, and a whole board a `u64`.
pub(super) const MAX_CELLS: usize = 16;

/// The most tiles in one group. With one more, a 4×4 table would take about 200 MB.
const MAX_GROUP: usize = 7;

/// The cells of a set, in reading order.
fn cells_in(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(cell)
    })
}
