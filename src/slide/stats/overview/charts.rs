//! The chart of progress and the histogram, each with its figures as a table.
//!
//! The drawing stretches to any width while its labels are ordinary text, so both stay sharp and
//! readable on a phone.

use leptos::prelude::*;
use tilework_engine::slide::stats::{Bin, Figure, Progress, Stretch, histogram};

use super::state::Statistics;
use crate::{
    slide::wording::written,
    text::{decimal, t},
    ui::{
        Choice,
        report::{Row, note, table, text},
    },
};

/// The width and the height of the drawing, in its own units.
const SIDE: u64 = 1000;

struct Chart {
    /// Evenly spaced, from the bottom up.
    levels: Vec<String>,
    /// Evenly spaced, from edge to edge.
    marks: Vec<String>,
    /// The class, the name and the SVG path of each thing drawn.
    layers: Vec<(&'static str, String, String)>,
    table: AnyView,
}

pub fn progress(statistics: Statistics) -> AnyView {
    let (series, measure) = (statistics.series.read(), statistics.measure.get());
    let Some(Progress { stretches, scale }) = Progress::of(&series, measure) else {
        return note(t!("chart.empty"));
    };
    let (low, high) = (scale[0], scale[scale.len() - 1]);
    let path = |figure_of: fn(&Stretch) -> Option<Figure>, is_line: bool| {
        let (mut path, mut is_joined) = (String::new(), false);
        for (stretch, index) in stretches.iter().zip(0..) {
            let figure = figure_of(stretch);
            if let Some(figure) = figure {
                let x = (2 * index + 1) * SIDE / (2 * stretches.len() as u64);
                let y = (high - figure) * SIDE / (high - low);
                // A stroke of no length is drawn as a dot.
                path += &format!("{}{x} {y}h0", if is_joined { 'L' } else { 'M' });
            }
            is_joined = is_line && figure.is_some();
        }
        path
    };
    let dots = t!("chart.dots", games = stretches[0].last);
    let average = t!("stats.average", length = Progress::AVERAGE_LENGTH);
    let best = t!("chart.best");
    let game = |number| t!("chart.game", number);
    let row = |stretch: &Stretch| -> Row {
        let games = match (stretch.first, stretch.last) {
            (first, last) if first == last => last.to_string(),
            (first, last) => t!("chart.games", first, last),
        };
        let figures = [stretch.mean, stretch.average, stretch.best];
        let figures = figures.into_iter().map(|it| written(measure, it));
        [games].into_iter().chain(figures).map(text).collect()
    };
    draw(Chart {
        levels: scale
            .iter()
            .map(|&it| decimal(measure.write_short(it)))
            .collect(),
        marks: vec![game(1), game(series.len())],
        table: table(
            &[
                t!("stats.game"),
                dots.clone(),
                average.clone(),
                best.clone(),
            ],
            stretches.iter().map(row).collect(),
        ),
        layers: vec![
            ("chart-dots", dots, path(|it| it.mean, false)),
            ("chart-best", best, path(|it| it.best, true)),
            ("chart-average", average, path(|it| it.average, true)),
        ],
    })
}

pub fn spread(statistics: Statistics) -> AnyView {
    let measure = statistics.measure.get();
    let bins = histogram(&statistics.series.read(), measure);
    let (Some(last), Some(most)) = (bins.last(), bins.iter().map(|bin| bin.games).max()) else {
        return note(t!("chart.empty"));
    };
    // Even, so that the line half way up is at a whole number.
    let top = most.next_multiple_of(2).max(2) as u64;
    let count = bins.len() as u64;
    let bar = |(bin, index): (&Bin, u64)| {
        let (left, width) = (index * SIDE / count + 4, SIDE / count - 8);
        let height = (bin.games as u64 * SIDE).div_ceil(top);
        format!("M{left} {SIDE}v-{height}h{width}v{height}z")
    };
    let short = |figure| decimal(measure.write_short(figure));
    let row = |bin: &Bin| -> Row {
        let range = match bin.below {
            Some(below) => t!("chart.range", from = short(bin.from), below = short(below)),
            None => t!("chart.last-range", from = short(bin.from)),
        };
        vec![text(range), text(bin.games.to_string())]
    };
    let mut marks: Vec<String> = bins.iter().map(|bin| short(bin.from)).collect();
    marks.push(last.below.map_or_else(|| t!("chart.more"), short));
    draw(Chart {
        levels: [0, top / 2, top].iter().map(u64::to_string).collect(),
        marks,
        layers: vec![(
            "chart-bars",
            t!("chart.bars", measure = measure.code()),
            bins.iter().zip(0..).map(bar).collect(),
        )],
        table: table(
            &[measure.label(), t!("chart.count")],
            bins.iter().map(row).collect(),
        ),
    })
}

fn draw(chart: Chart) -> AnyView {
    let gaps = chart.levels.len() as u64 - 1;
    let grid = (0..=gaps).map(|level| format!("M0 {}h{SIDE}", level * SIDE / gaps));
    let path = |class, path: String| {
        view! {
            <path class=class d=path vector-effect="non-scaling-stroke" />
        }
    };
    let label = |class, words: String| view! { <span class=class>{words}</span> };
    let mut paths = vec![path("chart-grid", grid.collect())];
    let mut legend = Vec::new();
    for (class, name, drawing) in chart.layers {
        paths.push(path(class, drawing));
        legend.push(label(class, name));
    }
    let labels = |class, all: Vec<String>| {
        let labels = all.into_iter().map(|words| label("chart-label", words));
        view! { <div class=class>{labels.collect_view()}</div> }
    };
    view! {
        <div class="chart" aria-hidden="true">
            {labels("chart-levels", chart.levels)}
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">{paths}</svg>
            {labels("chart-marks", chart.marks)}
            <div class="chart-legend">{legend}</div>
        </div>
        <details class="chart-table">
            <summary>{t!("chart.table")}</summary>
            {chart.table}
        </details>
    }
    .into_any()
}
