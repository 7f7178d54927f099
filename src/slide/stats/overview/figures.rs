//! Personal bests and averages.

use leptos::prelude::*;
use tilework_engine::slide::stats::{AVERAGE_LENGTHS, Average, Measure};

use super::state::Statistics;
use crate::{
    slide::wording::written,
    text::t,
    ui::{
        Choice,
        report::{note, table, text},
    },
};

pub fn bests(statistics: Statistics) -> AnyView {
    let games = statistics.games.read();
    let latest = games.iter().rfind(|game| game.standing.finished);
    let row = |&measure: &Measure| {
        vec![
            text(measure.label()),
            text(written(measure, latest.and_then(|it| it.figure(measure)))),
            text(written(measure, measure.best(&games))),
        ]
    };
    let rows = statistics.measures().iter().map(row).collect();
    let finished = games.iter().filter(|game| game.standing.finished).count();
    let count = t!("stats.count", games = games.len(), finished);
    vec![
        table(
            &[t!("stats.single"), t!("stats.latest"), t!("stats.best")],
            rows,
        ),
        note(count),
    ]
    .into_any()
}

pub fn averages(statistics: Statistics) -> AnyView {
    let (series, measure) = (statistics.series.read(), statistics.measure.get());
    let row = |length: usize| {
        let Average { current, best } = Average::of(length, &series, measure);
        let cell = |figure| match figure {
            None if series.len() >= length => text(t!("stats.not-finished")),
            _ => text(written(measure, figure)),
        };
        vec![text(t!("stats.average", length)), cell(current), cell(best)]
    };
    let rows = AVERAGE_LENGTHS.into_iter().map(row).collect();
    vec![
        table(
            &[measure.label(), t!("stats.current"), t!("stats.best")],
            rows,
        ),
        note(t!("stats.averages-advice")),
    ]
    .into_any()
}
