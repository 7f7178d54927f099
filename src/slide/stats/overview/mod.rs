//! The statistics page.

mod charts;
mod export;
mod figures;
mod list;
mod state;

use leptos::{prelude::*, task::spawn_local};

use crate::{
    data::trash::TrashButton,
    platform::storage_error::StorageError,
    route::Route,
    slide::{
        import::{ImportDialog, Incoming},
        sessions_sheet::SessionsSheet,
        state::Slide,
        wording,
    },
    text::{Words, t},
    ui::{Button, Choice, Dialog, Notices, Select, When, live, provide_once, report::card},
};
use state::{Statistics, group_code};

#[component]
pub fn Overview() -> impl IntoView {
    let Slide { results, .. } = expect_context();
    let statistics = Statistics::load(results);
    let has_results = Memo::new(move |_| statistics.has_results());
    let content = live(move || match has_results.get() {
        None => ().into_any(),
        Some(false) if statistics.error.read().is_some() => ().into_any(),
        Some(false) => view! {
            <p class="blurb">
                {t!("stats.none")} " "
                <a href=Route::Slide.to_string()>{t!("page.play-slide")}</a>
            </p>
        }
        .into_any(),
        Some(true) => cards(statistics),
    });
    let failure = live(move || {
        let alert = |error: StorageError| {
            view! {
                <p class="blurb error-text" role="alert">
                    {t!("stats.not-read", cause = error.words())} " "
                    <Button label=t!("action.try-again") on_press=move || results.refresh() />
                </p>
            }
        };
        statistics.error.get().map(alert).into_any()
    });
    view! {
        <div class="stats">
            <h2 class="visually-hidden">{t!("stats.title")}</h2>
            {failure}
            {content}
            <When holds=move || has_results.get().is_some()>{actions(statistics, has_results)}</When>
        </div>
        <ImportDialog />
    }
}

fn actions(statistics: Statistics, has_results: Memo<Option<bool>>) -> AnyView {
    let (notices, incoming): (Notices, _) = (expect_context(), provide_once(Incoming::new));
    let export = move || spawn_local(export::download(notices, statistics.sessions));
    let sessions_open = RwSignal::new(false);
    view! {
        <div class="button-row">
            <Button label=t!("import.title") on_press=move || incoming.ask() />
            <When holds=move || has_results.get() == Some(true)>
                <Button label=t!("stats.export") on_press=export />
            </When>
            <Button label=t!("sessions.title") on_press=move || sessions_open.set(true) />
            <TrashButton />
        </div>
        <Dialog title=t!("sessions.title") open=sessions_open><SessionsSheet /></Dialog>
    }
    .into_any()
}

fn cards(statistics: Statistics) -> AnyView {
    let empty = || view! { <p class="blurb">{t!("stats.none-in-session")}</p> };
    view! {
        {choices(statistics)}
        <When holds=move || statistics.group.get().is_some() otherwise=empty>{group_cards(statistics)}</When>
    }
    .into_any()
}

fn group_cards(statistics: Statistics) -> Vec<AnyView> {
    vec![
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
    ]
}

fn choices(statistics: Statistics) -> AnyView {
    let option = |group| (group_code(group), wording::group(group));
    let groups = move || statistics.groups.get().into_iter().map(option).collect();
    let measures = move || statistics.measures().iter().map(|it| it.option()).collect();
    let sessions = move || {
        [
            vec![(String::new(), t!("sessions.all"))],
            statistics.sessions.options(),
        ]
        .concat()
    };
    view! {
        <div class="stats-choices">
            <When holds=move || statistics.sessions.all.read().len() != 1>
                <Select
                    label=t!("sessions.one")
                    options=sessions
                    value=move || statistics.session.get().map(|id| id.to_string()).unwrap_or_default()
                    on_choose=move |code: String| statistics.choose_session(&code)
                />
            </When>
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
