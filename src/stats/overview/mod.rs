//! The statistics page.

mod charts;
mod figures;
mod list;
mod state;

use leptos::{prelude::*, task::spawn_local};
use tilework_engine::slide::stats::{Measure, csv};

use super::{
    store,
    widgets::{card, live},
};
use crate::{
    platform::{files, time},
    ui::{Button, Select},
};
pub(super) use state::Selection;
use state::Statistics;

#[component]
pub fn Overview() -> impl IntoView {
    let statistics = Statistics::load();
    let has_results = Memo::new(move |_| statistics.has_results());
    let content = live(move || match has_results.get() {
        None => ().into_any(),
        Some(false) => view! {
            <p class="blurb">
                "No results yet. Every game of Slide that you play is kept here, with its replay. "
                <a href="#/slide">"Play Slide"</a>
            </p>
        }
        .into_any(),
        Some(true) => cards(statistics),
    });
    view! {
        <div class="stats">
            <h2 class="visually-hidden">"Statistics"</h2>
            {content}
        </div>
    }
}

fn cards(statistics: Statistics) -> AnyView {
    let parts = vec![
        choices(statistics),
        card("Personal bests", live(move || figures::bests(statistics))),
        card("Averages", live(move || figures::averages(statistics))),
        card("Progress", live(move || charts::progress(statistics))),
        card("Spread", live(move || charts::spread(statistics))),
        card("Results", list::list(statistics)),
    ];
    view! {
        {parts}
        <div class="button-row">
            <Button label="Export all as CSV" on_press=|| spawn_local(export()) />
        </div>
    }
    .into_any()
}

fn choices(statistics: Statistics) -> AnyView {
    let option = |name: String| (name.clone(), name);
    let groups = move || {
        let groups = statistics.groups.read();
        groups.iter().map(|it| option(it.to_string())).collect()
    };
    let measures = move || {
        let name = |measure: &Measure| option(measure.name().to_owned());
        statistics.measures().iter().map(name).collect()
    };
    view! {
        <div class="stats-choices">
            <Select
                label="Game"
                options=groups
                value=move || statistics.group.get().map(|it| it.to_string()).unwrap_or_default()
                on_choose=move |name: String| statistics.choose_group(&name)
            />
            <Select
                label="Measure"
                options=measures
                value=move || statistics.measure.get().name().to_owned()
                on_choose=move |name: String| statistics.choose_measure(&name)
            />
        </div>
    }
    .into_any()
}

async fn export() {
    let results = store::all().await;
    let dates = results.iter().map(|result| result.summary().ended);
    let in_order = state::oldest_first(dates).filter_map(|index| results.get(index));
    let table = csv(in_order, time::local_text);
    files::download_text("tilework-results.csv", "text/csv;charset=utf-8", &table);
}
