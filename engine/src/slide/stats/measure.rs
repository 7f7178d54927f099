//! The ways to put a number on a game.

use super::{Summary, average::trimmed};
use crate::{
    history::{Millis, exact_time},
    slide::{Mode, Score},
};

/// A number of seconds, moves or moves a second, in thousandths.
pub type Figure = u64;

pub(super) const ONE: Figure = 1000;

/// Something to judge games by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// From the first move to the last.
    Time,
    /// Single-tile moves.
    Moves,
    /// Multi-tile moves.
    Slides,
    /// Single-tile moves a second.
    Pace,
}

impl Measure {
    /// Those that mean something in the mode, its own first.
    pub fn all_in(mode: Mode) -> &'static [Self] {
        match mode.is_timed() {
            true => &[Self::Time, Self::Moves, Self::Slides, Self::Pace],
            false => &[Self::Moves, Self::Slides],
        }
    }

    /// What players call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Time => "Time",
            Self::Moves => "Moves",
            Self::Slides => "Slides",
            Self::Pace => "Moves a second",
        }
    }

    /// The score's figure. A game that took no time has no pace.
    pub fn of(self, score: Score) -> Option<Figure> {
        let moves = Figure::from(score.moves) * ONE;
        match self {
            Self::Time => Some(score.time.into()),
            Self::Moves => Some(moves),
            Self::Slides => Some(Figure::from(score.slides) * ONE),
            Self::Pace => (moves * ONE).checked_div(score.time.into()),
        }
    }

    /// The figures of the games that are averaged, in order; `None` is one that was not finished.
    pub fn series(self, games: &[Summary]) -> Vec<Option<Figure>> {
        let averaged = games.iter().filter(|game| game.standing.is_averaged());
        averaged
            .filter_map(|game| match game.standing.finished {
                true => game.figure(self).map(Some),
                false => Some(None),
            })
            .collect()
    }

    /// The personal best among the games.
    pub fn best(self, games: &[Summary]) -> Option<Figure> {
        let fair = games.iter().filter(|game| game.standing.may_be_best());
        // A win in one slide has a time of 0, which could never be beaten.
        let figures = fair.map(|game| game.figure(self).filter(|&figure| figure > 0));
        figures.fold(None, |best, figure| self.better(best, figure))
    }

    pub(super) fn more_is_better(self) -> bool {
        self == Self::Pace
    }

    pub(super) fn better(self, one: Option<Figure>, other: Option<Figure>) -> Option<Figure> {
        match (one, other) {
            (Some(one), Some(other)) if self.more_is_better() => Some(one.max(other)),
            (Some(one), Some(other)) => Some(one.min(other)),
            _ => one.or(other),
        }
    }

    /// A figure as a result gives it: `0:07.250`, `48`, `48.333`, `6.620`.
    pub fn write(self, figure: Figure) -> String {
        match self {
            Self::Time => exact_time(figure.try_into().unwrap_or(Millis::MAX)),
            Self::Moves | Self::Slides if figure.is_multiple_of(ONE) => (figure / ONE).to_string(),
            _ => decimal(figure),
        }
    }

    /// A figure as speedsolvers write it, with no minutes below one: `7.250`, `1:07.250`.
    pub fn write_bare(self, figure: Figure) -> String {
        match self {
            Self::Time if figure < 60 * ONE => decimal(figure),
            _ => self.write(figure),
        }
    }

    /// Which games of an average are among the best and the worst that it drops.
    pub fn dropped(self, series: &[Option<Figure>]) -> Vec<bool> {
        let rank = |figure: Figure| {
            if self.more_is_better() {
                !figure
            } else {
                figure
            }
        };
        let mut order = Vec::from_iter(0..series.len());
        order.sort_by_key(|&index| series[index].map_or(Figure::MAX, rank));
        let (mut dropped, count) = (vec![false; series.len()], trimmed(series.len()));
        for &index in order
            .iter()
            .take(count)
            .chain(order.iter().rev().take(count))
        {
            dropped[index] = true;
        }
        dropped
    }

    /// A round figure as an axis gives it: `0:07.5`, `1:00`, `50`.
    pub fn write_short(self, figure: Figure) -> String {
        let text = self.write(figure);
        match text.contains('.') {
            true => text.trim_end_matches('0').trim_end_matches('.').to_owned(),
            false => text,
        }
    }

    /// The smallest round step of which this many span more than the range, and more than 1.
    pub(super) fn round_step(self, range: Figure, steps: u64) -> Figure {
        const SECONDS: [Figure; 8] = [10, 15, 30, 60, 120, 300, 600, 1800];
        let tens = |first| std::iter::successors(Some(first), |ten: &Figure| ten.checked_mul(10));
        let round = |first| tens(first).flat_map(|ten| [1, 2, 5].map(|n| ten.saturating_mul(n)));
        let spans = |step: &Figure| *step > range.max(ONE) / steps;
        let step = match self {
            Self::Time => (round(10).take_while(|&step| step < SECONDS[0] * ONE))
                .chain(SECONDS.map(|seconds| seconds * ONE))
                .chain(round(3600 * ONE))
                .find(spans),
            Self::Moves | Self::Slides => round(ONE).find(spans),
            Self::Pace => round(10).find(spans),
        };
        step.unwrap_or(Figure::MAX)
    }
}

pub(super) fn decimal(figure: Figure) -> String {
    format!("{}.{:03}", figure / ONE, figure % ONE)
}
