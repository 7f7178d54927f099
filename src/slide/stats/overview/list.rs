//! The group's results, newest first, a page at a time.

use leptos::{html, prelude::*};
use tilework_engine::slide::stats::{Measure, Summary};

use super::state::Statistics;
use crate::{
    slide::{
        links,
        wording::{marks, written},
    },
    text::{moment, t},
    ui::{
        Button, Choice, Look, Pager, When, focus, icon, live,
        report::{Row, table, text},
    },
};

const PAGE_LENGTH: usize = 20;

pub fn list(statistics: Statistics) -> AnyView {
    let node = NodeRef::<html::Div>::new();
    let last_page = move || statistics.games.read().len().saturating_sub(1) / PAGE_LENGTH;
    let page = Memo::new(move |_| statistics.results.selection.get().page.min(last_page()));
    let delete = move |game: Summary| {
        statistics.turn_to(page.get());
        statistics.results.delete(game);
        focus::keep_place(node);
    };
    let rows = live(move || {
        let mut measures = statistics.measures().to_vec();
        measures.retain(|&measure| measure != Measure::Time);
        let mut headings = vec![t!("replay.open")];
        headings.extend(measures.iter().map(|measure| measure.label()));
        headings.push(t!("action.delete"));
        let games = statistics.games.read();
        let shown = games.iter().rev().skip(page.get() * PAGE_LENGTH);
        let row = |&game: &Summary| row(game, &measures, Callback::new(move |()| delete(game)));
        table(&headings, shown.take(PAGE_LENGTH).map(row).collect())
    });
    let turn_to = move |page| statistics.turn_to(page);
    view! {
        <div class="result-list" tabindex="-1" node_ref=node>{rows}</div>
        <When holds=move || statistics.games.read().iter().any(|game| !game.standing.finished)>
            <p class="hint-text">{t!("stats.review-is-help")}</p>
        </When>
        <Pager page last_page turn_to />
    }
    .into_any()
}

fn row(game: Summary, measures: &[Measure], on_press: Callback<()>) -> Row {
    let outcome = match (game.standing.finished, game.group.mode.is_timed()) {
        (false, _) => t!("stats.not-finished"),
        (true, false) => t!("stats.solved"),
        (true, true) => written(Measure::Time, Measure::Time.of(game.score)),
    };
    let date = moment(game.ended);
    let label = t!("stats.delete", date);
    let heading = view! {
        <a href=links::to_result(&game.id.to_string()).to_string() class:no-moves=game.score.moves == 0>
            <b>{outcome}</b>
            " "
            <small>{date}</small>
        </a>
        <em>{marks(game.standing)}</em>
    };
    let mut row = vec![heading.into_any()];
    row.extend(
        measures
            .iter()
            .map(|&it| text(written(it, game.figure(it)))),
    );
    row.push(
        view! { <Button label look=Look::Bare icon=icon::BIN once=true on_press /> }.into_any(),
    );
    row
}
