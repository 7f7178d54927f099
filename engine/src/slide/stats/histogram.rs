//! How the figures of a series are spread.

use super::{Figure, Measure};

const MAX_STEPS: u64 = 12;

/// The games whose figures lie in one range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bin {
    /// The lowest figure that it takes.
    pub from: Figure,
    /// The figure that the next bin starts at; `None` if this one takes all that are higher.
    pub below: Option<Figure>,
    /// How many games it holds.
    pub games: usize,
}

/// The finished games of a [series](Measure::series) in bins of one round width.
///
/// The highest 2% have no say in the width, so that one long lunch does not flatten the rest.
pub fn histogram(series: &[Option<Figure>], measure: Measure) -> Vec<Bin> {
    let mut sorted: Vec<Figure> = series.iter().flatten().copied().collect();
    sorted.sort_unstable();
    let usual = &sorted[..sorted.len() - sorted.len() / 50];
    let (Some(&low), Some(&high)) = (usual.first(), usual.last()) else {
        return Vec::new();
    };
    let width = measure.round_step(high - low, MAX_STEPS);
    let under = |limit: Figure| sorted.partition_point(|&figure| figure < limit);
    let bin = |from: Figure, below: Option<Figure>| Bin {
        from,
        below,
        games: below.map_or(sorted.len(), under) - under(from),
    };
    let mut bins: Vec<Bin> = (low / width..=high / width)
        .map(|steps| bin(steps * width, Some((steps + 1) * width)))
        .collect();
    let rest = bin((high / width + 1) * width, None);
    if rest.games > 0 {
        bins.push(rest);
    }
    bins
}
