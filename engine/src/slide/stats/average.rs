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
        let mut window = Window::default();
        let mut average = Self::default();
        for (index, &entering) in series.iter().enumerate() {
            window.add(entering);
            if index >= length {
                window.remove(series[index - length]);
            }
            if index + 1 >= length {
                average.current = window.trimmed_mean(length, measure);
                average.best = measure.better(average.best, average.current);
            }
        }
        average
    }
}

/// The finished games of a run, kept sorted so that moving on by one game is cheap.
#[derive(Default)]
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
        let best = length.div_ceil(20);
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
