//! The frame around every page, and the state that outlives a page.

mod footer;
mod header;
pub mod intake;

use leptos::prelude::*;

use crate::{
    backup::Backup,
    parts::{self, later},
    pictures::{ClashDialog, Pictures},
    platform::{address::Router, trouble::Trouble},
    slide::{Slide, SlidePage},
    stats::Results,
    ui::{Announcer, LiveRegion, Motion, NoticeList, Notices, Sounds, catch_lost_focus},
};
use footer::Footer;
use header::Header;
use intake::Intake;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Slide,
    Paint,
    Stats,
    Unknown,
}

impl Page {
    fn named(name: &str) -> Self {
        match name {
            "slide" => Self::Slide,
            "paint" => Self::Paint,
            "stats" => Self::Stats,
            _ => Self::Unknown,
        }
    }
}

#[component]
pub fn App() -> impl IntoView {
    provide_context(AppOwner(Owner::current().unwrap_or_default()));
    // Each may use the ones before it.
    let notices = provided(Notices::new());
    Trouble::listen(Callback::new(move |trouble: Trouble| {
        notices.warn(trouble.to_string())
    }));
    let router = provided(Router::new());
    let motion = provided(Motion::new());
    provided(Announcer::new());
    provided(Sounds::new());
    provided(Pictures::new());
    provided(Backup::new());
    provided(Results::new());
    let slide = provided(Slide::new());
    provided(slide.easel());

    catch_lost_focus();

    let page = Memo::new(move |_| Page::named(router.address().page()));
    view! {
        <div class="app" style=("--move-time", move || motion.css_time())>
            <Header page />
            <main>
                {move || match page.get() {
                    Page::Slide => view! { <SlidePage /> }.into_any(),
                    Page::Paint => later(parts::paint),
                    Page::Stats => later(parts::stats),
                    Page::Unknown => view! { <UnknownPage /> }.into_any(),
                }}
                <LiveRegion />
            </main>
            <Footer />
            <NoticeList depth=0 />
            <Intake />
            <ClashDialog />
        </div>
    }
}

fn provided<T: Copy + Send + Sync + 'static>(state: T) -> T {
    provide_context(state);
    state
}

#[derive(Clone)]
struct AppOwner(Owner);

/// Provides state that is made on first need, and then lives as long as the app.
pub fn lasting<T: Copy + Send + Sync + 'static>(make: fn() -> T) {
    if use_context::<T>().is_none() {
        let AppOwner(app) = expect_context();
        app.with(|| provided(untrack(make)));
    }
}

#[component]
fn UnknownPage() -> impl IntoView {
    view! {
        <p class="blurb">"There is no page at this address. " <a href="#/slide">"Play Slide"</a></p>
    }
}
