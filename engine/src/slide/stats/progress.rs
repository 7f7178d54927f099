//! A series of any length, reduced to what a chart of progress can show.

use super::{Average, Figure, Measure};

const MAX_STRETCHES: usize = 100;
const MAX_STEPS: u64 = 4;

/// What a chart of progress shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The games in order: one each, or as many as keeps them to a hundred stretches.
    pub stretches: Vec<Stretch>,
    /// Round figures, evenly spaced and rising, that enclose all those of the stretches.
    pub scale: Vec<Figure>,
}

/// Neighbouring games of a series.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    /// The number of its first game, from 1.
    pub first: usize,
    /// The number of its last game.
    pub last: usize,
    /// The mean of those that were finished.
    pub mean: Option<Figure>,
    /// The average of [`Progress::AVERAGE_LENGTH`] after its last game.
    pub average: Option<Figure>,
    /// The best single game of the series so far.
    pub best: Option<Figure>,
}

impl Progress {
    /// The length of the average that is followed.
    pub const AVERAGE_LENGTH: usize = 12;

    /// The progress in a [series](Measure::series), if any of its games was finished.
    pub fn of(series: &[Option<Figure>], measure: Measure) -> Option<Self> {
        let length = series.len().div_ceil(MAX_STRETCHES).max(1);
        let mut stretches = Vec::new();
        let (mut best, mut last) = (None, 0);
        let (mut low, mut high) = (Figure::MAX, 0);
        for games in series.chunks(length) {
            let (mut sum, mut finished): (Figure, u64) = (0, 0);
            for &figure in games.iter().flatten() {
                (sum, finished) = (sum.saturating_add(figure), finished + 1);
                best = measure.better(best, Some(figure));
            }
            let first = last + 1;
            last += games.len();
            let latest = &series[last.saturating_sub(Self::AVERAGE_LENGTH)..last];
            let average = Average::of(Self::AVERAGE_LENGTH, latest, measure).current;
            let mean = sum.checked_div(finished);
            for figure in [mean, average, best].into_iter().flatten() {
                (low, high) = (low.min(figure), high.max(figure));
            }
            stretches.push(Stretch {
                first,
                last,
                mean,
                average,
                best,
            });
        }
        let step = measure.round_step(high.checked_sub(low)?, MAX_STEPS);
        let scale = (low / step..=high / step + 1).map(|steps| steps * step);
        Some(Self {
            stretches,
            scale: scale.collect(),
        })
    }
}
