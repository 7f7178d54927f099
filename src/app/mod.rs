//! The frame around every page, and the state that outlives a page.

mod credits;
mod daily;
mod footer;
mod header;
mod intake;
mod records;
mod stats;

use leptos::prelude::*;

use crate::{
    data::{self, DataDialogs},
    paint::{embedded_paint, paint_page},
    pictures::{ClashDialog, Pictures},
    platform::{changes, page},
    route::{Route, Section},
    slide::{Slide, SlidePage, embedded_slide, learn::learn_page, puzzle_page},
    text::{self, t},
    ui::{Choice, Keyed, Lazy, LiveRegion, NoticeList, Services, double_tap, focus},
};
use credits::credits_page;
use daily::daily_page;
use footer::Footer;
use header::{Header, name_of};
use intake::Intake;
use stats::stats_page;

#[component]
pub fn App() -> impl IntoView {
    double_tap::guard();
    focus::watch();
    let services = Services::provide();
    let data = data::provide(services.notices, records::records, records::VALUED);
    let pictures = Pictures::new(services.notices, data);
    let slide = Slide::new(services, pictures, data);
    provide_context(pictures);
    provide_context(slide);
    provide_context(slide.picture_target());
    if page::is_embedded() {
        return embedded(services.router.route());
    }
    changes::listen(data::follow_erase);
    Effect::new(move || {
        page::set_theme(services.preferences.theme.get().code());
        page::set_root_attribute("data-speed", services.preferences.speed.get().code());
        page::set_root_attribute("data-look", slide.look_code());
    });

    let section = Memo::new(move |_| services.router.route().section());
    Effect::watch(
        move || section.track(),
        |_, _, _| page::scroll_to_top(),
        false,
    );
    view! { <Keyed key=move || services.language.shown.get()><Frame section /></Keyed> }.into_any()
}

#[component]
fn Frame(section: Memo<Option<Section>>) -> impl IntoView {
    let Services { announcer, .. } = expect_context();
    Effect::new(move |before: Option<()>| {
        let name = section.get().map(name_of).unwrap_or_default();
        page::set_title(&text::facts(&[name.clone(), t!("app.name")]));
        // A game says what is on its board instead.
        if before.is_some() && !matches!(section.get(), Some(Section::Slide | Section::Paint)) {
            announcer.say(name);
        }
    });
    view! {
        <div class="app">
            <Header section />
            <main tabindex="-1">
                {move || match section.get() {
                    Some(Section::Slide) => view! { <SlidePage /> }.into_any(),
                    Some(Section::Paint) => view! { <Lazy load=paint_page /> }.into_any(),
                    Some(Section::Daily) => view! { <Lazy load=daily_page /> }.into_any(),
                    Some(Section::Learn) => view! { <Lazy load=learn_page /> }.into_any(),
                    Some(Section::Stats) => view! { <Lazy load=stats_page /> }.into_any(),
                    Some(Section::Credits) => view! { <Lazy load=credits_page /> }.into_any(),
                    Some(Section::Puzzle) => view! { <Lazy load=puzzle_page /> }.into_any(),
                    None => view! { <UnknownPage /> }.into_any(),
                }}
                <LiveRegion />
            </main>
            <Footer />
            <NoticeList depth=0 />
            <Intake />
            <ClashDialog />
            <DataDialogs />
        </div>
    }
}

/// A puzzle alone, for a frame on another site's page.
fn embedded(route: Route) -> AnyView {
    let load = match route {
        Route::EmbedPaint(_) => embedded_paint,
        _ => embedded_slide,
    };
    view! { <main class="embed" aria-label=t!("embed.frame-title")><Lazy load /> <LiveRegion /> <NoticeList depth=0 /></main> }
        .into_any()
}

#[component]
fn UnknownPage() -> impl IntoView {
    view! {
        <p class="blurb">
            {t!("page.unknown")} " "
            <a href=Route::Slide.to_string()>{t!("page.play-slide")}</a>
        </p>
    }
}
