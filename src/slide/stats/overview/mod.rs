//! The statistics page.

mod charts;
mod figures;
mod list;
mod state;

use leptos::{prelude::*, task::spawn_local};
use tilework_engine::slide::stats::csv;

use super::widgets::{card, live};
use crate::{
    platform::{files, time},
    route::Route,
    slide::{results::store, state::Slide, wording},
    text::t,
    ui::{Button, Choice, Select},
};
use state::{Statistics, group_code};

#[component]
pub fn Overview() -> impl IntoView {
    let Slide { results, .. } = expect_context();
    let statistics = Statistics::load(results);
    let has_results = Memo::new(move |_| statistics.has_results());
    let content = live(move || match has_results.get() {
        None => ().into_any(),
        Some(false) => view! {
            <p class="blurb">
                {t!("stats.none")} " "
                <a href=Route::Slide.to_string()>{t!("page.play-slide")}</a>
            </p>
        }
        .into_any(),
        Some(true) => cards(statistics),
    });
    view! {
        <div class="stats">
            <h2 class="visually-hidden">{t!("stats.title")}</h2>
            {content}
        </div>
    }
}

fn cards(statistics: Statistics) -> AnyView {
    let parts = vec![
        choices(statistics),
        card(t!("stats.bests"), live(move || figures::bests(statistics))),
        card(
            t!("stats.averages"),
            live(move || figures::averages(statistics)),
        ),
        card(
            t!("stats.progress"),
            live(move || charts::progress(statistics)),
        ),
        card(t!("stats.spread"), live(move || charts::spread(statistics))),
        card(t!("stats.results"), list::list(statistics)),
    ];
    view! {
        {parts}
        <div class="button-row">
            <Button label=t!("stats.export") on_press=|| spawn_local(export()) />
        </div>
    }
    .into_any()
}

fn choices(statistics: Statistics) -> AnyView {
    let option = |group| (group_code(group), wording::group(group));
    let groups = move || statistics.groups.get().into_iter().map(option).collect();
    let measures = move || statistics.measures().iter().map(|it| it.option()).collect();
    view! {
        <div class="stats-choices">
            <Select
                label=t!("stats.game")
                options=groups
                value=move || statistics.group.get().map(group_code).unwrap_or_default()
                on_choose=move |code: String| statistics.choose_group(&code)
            />
            <Select
                label=t!("stats.measure")
                options=measures
                value=move || statistics.measure.get().code().to_owned()
                on_choose=move |code: String| statistics.choose_measure(&code)
            />
        </div>
    }
    .into_any()
}

async fn export() {
    let results = store::all().await;
    let dates = results.iter().map(|result| result.summary().ended);
    let in_order = state::oldest_first(dates).filter_map(|index| results.get(index));
    let table = csv(in_order, time::file_text);
    files::download_text("tilework-results.csv", "text/csv;charset=utf-8", &table);
}
