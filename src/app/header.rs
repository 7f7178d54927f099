//! The title, and the way from page to page.

use leptos::prelude::*;

use crate::{
    route::{Route, Section},
    text::t,
};

#[component]
pub(super) fn Header(section: Memo<Option<Section>>) -> impl IntoView {
    let link = move |route: Route, name: String| {
        let href = route.to_string();
        let current = move || (section.get() == route.section()).then_some("page");
        view! { <a href=href aria-current=current>{name}</a> }
    };
    view! {
        <header class="masthead">
            <h1>{t!("app.name")}</h1>
            <nav aria-label=t!("page.list")>
                {link(Route::Slide, t!("page.slide"))}
                {link(Route::Paint, t!("page.paint"))}
                {link(Route::Stats, t!("page.stats"))}
            </nav>
        </header>
    }
}
