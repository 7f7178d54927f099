//! Averages of the latest few games, trimmed as csTimer does.

use super::{Figure, Measure};

/// How many games the usual averages take.
pub const AVERAGE_LENGTHS: [usize; 4] = [5, 12, 50, 100];

/// The average of some number of games in a row: the best and the worst 5%, rounded up, are
/// dropped, and the mean of the rest is cut to three decimals.
///
/// An unfinished game is the worst. With more of them than are dropped there is no average.
///
/// ```
/// use tilework_engine::slide::stats::{Average, Measure};
///
/// let times = [2456, 3346, 3266, 7580, 2906].map(Some);
/// assert_eq!(Average::of(5, &times, Measure::Time).current, Some(3172));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Average {
    /// That of the latest games.
    pub current: Option<Figure>,
    /// The best that there has been.
    pub best: Option<Figure>,
}

impl Average {
    /// The average of `length` in a [series](Measure::series).
    pub fn of(length: usize, series: &[Option<Figure>], measure: Measure) -> Self {
        let mut rolling = Rolling::new(length, measure);
        for games in 1..=series.len() {
            rolling.move_on(&series[..games]);
        }
        rolling.average
    }
}

/// How many games are dropped at each end.
pub(super) fn trimmed(length: usize) -> usize {
    length.div_ceil(20)
}

/// An average that follows a growing series.
#[derive(Clone, Debug)]
pub(super) struct Rolling {
    pub length: usize,
    measure: Measure,
    window: Window,
    pub average: Average,
    /// How long the series was when the best was set.
    pub best_end: usize,
}

impl Rolling {
    pub fn new(length: usize, measure: Measure) -> Self {
        Self {
            length,
            measure,
            window: Window::default(),
            average: Average::default(),
            best_end: 0,
        }
    }

    /// Takes in the last game of the series, which must be one longer than before.
    pub fn move_on(&mut self, series: &[Option<Figure>]) {
        self.window.add(series.last().copied().flatten());
        let Some(start) = series.len().checked_sub(self.length) else {
            return;
        };
        self.window
            .remove(series[..start].last().copied().flatten());
        let current = self.window.trimmed_mean(self.length, self.measure);
        let best = self.measure.better(self.average.best, current);
        if best != self.average.best {
            self.best_end = series.len();
        }
        self.average = Average { current, best };
    }
}

/// The finished games of a run, kept sorted so that moving on by one game is cheap.
#[derive(Clone, Debug, Default)]
struct Window {
    sorted: Vec<Figure>,
    sum: Figure,
}

impl Window {
    fn add(&mut self, game: Option<Figure>) {
        let Some(figure) = game else { return };
        self.sorted.insert(self.place(figure), figure);
        self.sum += figure;
    }

    fn remove(&mut self, game: Option<Figure>) {
        let Some(figure) = game else { return };
        self.sorted.remove(self.place(figure));
        self.sum -= figure;
    }

    fn place(&self, figure: Figure) -> usize {
        self.sorted.partition_point(|&other| other < figure)
    }

    fn trimmed_mean(&self, length: usize, measure: Measure) -> Option<Figure> {
        let finished = self.sorted.len();
        let best = trimmed(length);
        let worst = best.checked_sub(length - finished)?;
        let kept = finished.checked_sub(best + worst)?;
        let low = if measure.more_is_better() {
            worst
        } else {
            best
        };
        let sum = |figures: &[Figure]| figures.iter().sum::<Figure>();
        let dropped = sum(&self.sorted[..low]) + sum(&self.sorted[low + kept..]);
        (self.sum - dropped).checked_div(kept as u64)
    }
}
