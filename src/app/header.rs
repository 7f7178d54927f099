//! The title, and the way from page to page.

use leptos::prelude::*;

use crate::{
    route::{Query, Route, Section},
    text::t,
    ui::{
        Router,
        icon::{self, Glyph, Icon},
    },
};

#[component]
pub(super) fn Header(section: Memo<Option<Section>>) -> impl IntoView {
    let router: Router = expect_context();
    let link = move |route: Route, icon: Icon| {
        let own = route.section();
        let href = move || destination(route.clone(), &router.route()).to_string();
        let current = move || (section.get() == own).then_some("page");
        view! { <a href=href aria-current=current><Glyph icon /> {own.map(name_of)}</a> }
    };
    view! {
        <header class="masthead">
            <h1 class="brand">{t!("app.name")}</h1>
            <nav class="pages" aria-label=t!("page.list")>
                {link(Route::Slide, icon::GRID)}
                {link(Route::Paint, icon::DROP)}
                {link(Route::Daily(String::new()), icon::CALENDAR)}
                {link(Route::Learn(String::new(), Query::default()), icon::TEACH)}
                {link(Route::Stats, icon::CHART)}
            </nav>
        </header>
    }
}

/// From Paint, Stats leads to Paint's. So it does from there, or a double tap would end in Slide's.
fn destination(link: Route, here: &Route) -> Route {
    let is_at_paint = here.section() == Some(Section::Paint) || *here == Route::PaintStats;
    match link {
        Route::Stats if is_at_paint => Route::PaintStats,
        link => link,
    }
}

pub(super) fn name_of(section: Section) -> String {
    match section {
        Section::Slide => t!("page.slide"),
        Section::Paint => t!("page.paint"),
        Section::Daily => t!("page.daily"),
        Section::Learn => t!("page.learn"),
        Section::Stats => t!("page.stats"),
        Section::Credits => t!("credits.title"),
        Section::Puzzle => t!("sent.title"),
    }
}
