//! The averages, and the latest solves.

use leptos::prelude::*;
use tilework_engine::slide::stats::{AVERAGE_LENGTHS, Average, Figure, Measure, Summary, Tally};

use super::practice::{Chosen, Practice};
use crate::{
    slide::{links, open_sheets::Sheet, wording::marks},
    text::{decimal, list, t},
    ui::report::{Row, note, table, text},
};

const SOLVES_SHOWN: usize = 12;

pub fn averages(practice: Practice) -> AnyView {
    let (tally, beaten) = (practice.tally.read(), practice.beaten.read());
    let cell = |chosen @ Chosen { length, is_best }| {
        let Some(figure) = average(&tally, chosen) else {
            return text(written(tally.measure(), None));
        };
        let open = move |_| {
            practice.chosen.set_value(chosen);
            practice.slide.sheets.open(Sheet::Average);
        };
        let label = t!("speed.average-is", is_best, length, figure);
        view! {
            <button type="button" class="figure" class:beaten=beaten.contains(&length) aria-label=label on:click=open>
                {figure}
            </button>
        }
        .into_any()
    };
    let row = |length| {
        let [now, best] = [false, true].map(|is_best| cell(Chosen { length, is_best }));
        vec![text(t!("speed.ao", length)), now, best]
    };
    let headings = [t!("speed.average"), t!("speed.now"), t!("stats.best")];
    let rows = AVERAGE_LENGTHS.into_iter().map(row).collect();
    view! { <section class="speed-card" aria-label=t!("stats.averages")>{table(&headings, rows)}</section> }.into_any()
}

/// An average as it is shown, once there are games enough for it.
pub fn average(tally: &Tally, Chosen { length, is_best }: Chosen) -> Option<String> {
    let Average { current, best } = tally.average(length);
    match if is_best { best } else { current } {
        Some(figure) => Some(tally.measure().write_bare(figure)),
        None if is_best || tally.current_games(length).is_empty() => None,
        None => Some(t!("speed.not-finished")),
    }
}

pub fn solves(practice: Practice) -> AnyView {
    let tally = practice.tally.read();
    let games = tally.games().iter().enumerate().rev().take(SOLVES_SHOWN);
    let content = match Vec::from_iter(games.map(|(index, &game)| (index + 1, game, false))) {
        games if games.is_empty() => note(t!("speed.none")),
        games => solve_table(&games),
    };
    view! { <section class="speed-card solves" aria-label=t!("speed.solves")>{content}</section> }
        .into_any()
}

/// Games of one group, each with its number and with whether an average drops it.
pub fn solve_table(games: &[(usize, Summary, bool)]) -> AnyView {
    let is_timed = games.iter().all(|(_, game, _)| game.group.mode.is_timed());
    let (measures, headings): (&[_], _) = match is_timed {
        true => (
            &[Measure::Time, Measure::Moves, Measure::Pace],
            vec![t!("counter.time"), t!("counter.moves"), t!("speed.pace")],
        ),
        false => (
            &[Measure::Moves, Measure::Slides],
            vec![t!("counter.moves"), t!("stats.slides")],
        ),
    };
    let rows = games.iter().map(|&game| row(game, measures)).collect();
    table(&[vec![t!("speed.number")], headings].concat(), rows)
}

/// Its first figure is the link to its replay, which the stylesheet spreads over the row.
fn row((number, game, is_dropped): (usize, Summary, bool), measures: &[Measure]) -> Row {
    let mut figures = measures.iter().map(|&it| written(it, game.figure(it)));
    let figure = match figures.next().filter(|_| game.standing.finished) {
        Some(figure) => figure,
        None => t!("speed.not-finished"),
    };
    let marks = marks(game.standing);
    let label = list(&[t!("speed.replay", number, figure), marks.clone()]);
    let (figure, href) = (
        t!("speed.figure", is_dropped, figure),
        links::to_result(&game.id.to_string()),
    );
    let link = view! {
        <a href=href.to_string() class:marked=!game.standing.is_averaged() title=marks aria-label=label>{figure}</a>
    };
    [text(number.to_string()), link.into_any()]
        .into_iter()
        .chain(figures.map(text))
        .collect()
}

pub fn written(measure: Measure, figure: Option<Figure>) -> String {
    figure.map_or_else(
        || "–".to_owned(),
        |figure| decimal(measure.write_bare(figure)),
    )
}
