//! The title, and the way from page to page.

use leptos::prelude::*;

use super::Page;

#[component]
pub(super) fn Header(page: Memo<Page>) -> impl IntoView {
    let link = move |target: Page, route: &'static str, name: &'static str| {
        let current = move || (page.get() == target).then_some("page");
        view! { <a href=route aria-current=current>{name}</a> }
    };
    view! {
        <header class="masthead">
            <h1>"Tilework"</h1>
            <nav aria-label="Pages">
                {link(Page::Slide, "#/slide", "Slide")}
                {link(Page::Paint, "#/paint", "Paint")}
                {link(Page::Stats, "#/stats", "Stats")}
            </nav>
        </header>
    }
}
