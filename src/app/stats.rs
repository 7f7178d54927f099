//! The statistics of both games, and the way between them.

use leptos::prelude::*;

use crate::{
    paint::PaintStats,
    route::Route,
    slide::stats::{Overview, ReplayPage},
    text::t,
    ui::{Draw, Router, When, lazy, live},
};

lazy!(pub stats_page in stats: Draw = || {
    let router: Router = expect_context();
    let replayed = Memo::new(move |_| match router.route() {
        Route::Replay(query) => Some(query),
        _ => None,
    });
    live(move || match replayed.get() {
        Some(query) => view! { <ReplayPage query /> }.into_any(),
        None => overviews(router),
    })
});

fn overviews(router: Router) -> AnyView {
    let tab = move |route: Route, name: String| {
        let href = route.to_string();
        view! { <a href=href aria-current=move || (router.route() == route).then_some("page")>{name}</a> }
    };
    view! {
        <nav class="tabs" aria-label=t!("stats.title")>
            {tab(Route::Stats, t!("page.slide"))}
            {tab(Route::PaintStats, t!("page.paint"))}
        </nav>
        <When holds=move || router.route() == Route::PaintStats otherwise=Overview>
            <PaintStats />
        </When>
    }
    .into_any()
}
