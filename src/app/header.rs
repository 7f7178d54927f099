//! The title, and the way from page to page.

use leptos::prelude::*;

use crate::{
    route::{Query, Route, Section},
    text::t,
    ui::icon::{self, Glyph, Icon},
};

#[component]
pub(super) fn Header(section: Memo<Option<Section>>) -> impl IntoView {
    let link = move |route: Route, name: String, icon: Icon| {
        let href = route.to_string();
        let current = move || (section.get() == route.section()).then_some("page");
        view! { <a href=href aria-current=current><Glyph icon /> {name}</a> }
    };
    view! {
        <header class="masthead">
            <h1 class="brand">{t!("app.name")}</h1>
            <nav class="pages" aria-label=t!("page.list")>
                {link(Route::Slide, t!("page.slide"), icon::GRID)}
                {link(Route::Paint, t!("page.paint"), icon::DROP)}
                {link(Route::Daily(String::new()), t!("page.daily"), icon::CALENDAR)}
                {link(Route::Learn(String::new(), Query::default()), t!("page.learn"), icon::TEACH)}
                {link(Route::Stats, t!("page.stats"), icon::CHART)}
            </nav>
        </header>
    }
}
