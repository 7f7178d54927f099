//! Personal bests and averages.

use leptos::prelude::*;
use tilework_engine::slide::stats::{AVERAGE_LENGTHS, Average, Measure};

use super::Statistics;
use crate::{
    stats::widgets::{note, table, text, written},
    ui::counted,
};

pub fn bests(statistics: Statistics) -> AnyView {
    let games = statistics.games.read();
    let latest = games.iter().rfind(|game| game.standing.finished);
    let row = |&measure: &Measure| {
        vec![
            text(measure.name().to_owned()),
            text(written(measure, latest.and_then(|it| measure.of(it.score)))),
            text(written(measure, measure.best(&games))),
        ]
    };
    let rows = statistics.measures().iter().map(row).collect();
    let finished = games.iter().filter(|game| game.standing.finished).count();
    let count = format!("{}, {finished} finished.", counted(games.len(), "game"));
    vec![
        table(&["Single game", "Latest", "Best"], rows),
        note(&count),
    ]
    .into_any()
}

pub fn averages(statistics: Statistics) -> AnyView {
    let (series, measure) = (statistics.series.read(), statistics.measure.get());
    let row = |length: usize| {
        let Average { current, best } = Average::of(length, &series, measure);
        let cell = |figure| match figure {
            None if series.len() >= length => text("Not finished".to_owned()),
            _ => text(written(measure, figure)),
        };
        vec![
            text(format!("Average of {length}")),
            cell(current),
            cell(best),
        ]
    };
    let rows = AVERAGE_LENGTHS.into_iter().map(row).collect();
    vec![
        table(&[measure.name(), "Current", "Best"], rows),
        note(
            "The best and worst 5% are dropped. \
             Paused, helped, undone and repeated games are left out.",
        ),
    ]
    .into_any()
}
