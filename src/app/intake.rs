//! Sends whatever is dropped or pasted onto the page to the part of the app that reads it.

use leptos::{html, prelude::*, task::spawn_local};
use web_sys::File;

use crate::{
    data::{self, Data},
    paint::designer::{self, Designer},
    pictures::Pictures,
    platform::{
        text_file,
        transfer::{self, PastedText, Transfer},
    },
    route::{Route, Section},
    slide::{Slide, positions},
    text::t,
    ui::{Notices, Router, lazy, provide_once, too_long},
};

#[component]
pub(super) fn Intake() -> impl IntoView {
    let app = Owner::current().unwrap_or_default();
    let notices: Notices = expect_context();
    let is_held = transfer::listen(move |transfer| {
        let app = app.clone();
        spawn_local(async move {
            if let Some(open) = notices.while_loading(intake()).await {
                open(app, transfer);
            }
        });
    });
    // Only a popover can lie over an open dialog.
    let hint = NodeRef::<html::Div>::new();
    Effect::new(move || match (hint.get(), is_held.get()) {
        (Some(hint), true) => drop(hint.show_popover()),
        (Some(hint), false) => drop(hint.hide_popover()),
        (None, _) => {}
    });
    view! {
        <div class="drop-hint" class:shown=is_held popover="manual" node_ref=hint>
            <p>{t!("drop.advice")}</p>
        </div>
    }
}

lazy!(intake in tools: fn(Owner, Transfer) = |app, transfer| match transfer {
    Transfer::Files(files) => spawn_local(open_files(app, files)),
    Transfer::Text(text) => app.with(|| open_text(&text)),
});

/// The first to claim a file gets it. Pictures take the rest, and explain what they can't read.
async fn open_files(app: Owner, files: Vec<File>) {
    let mut pictures = Vec::new();
    for file in files {
        let (name, start) = (file.name().to_lowercase(), text_file::sample(&file).await);
        app.with(|| match start {
            Some(start) if positions::holds_results(&start) => {
                expect_context::<Slide>().load_file(file)
            }
            Some(start) if data::claims(&name, &start) => expect_context::<Data>().import(file),
            Some(start) if designer::claims_text(&start) => {
                provide_once(Designer::new).import(file)
            }
            Some(start) if positions::claims_file(&name, &start) => {
                expect_context::<Slide>().load_file(file)
            }
            _ => pictures.push(file),
        });
    }
    app.with(|| expect_context::<Pictures>().add(pictures, expect_context()));
}

/// Text that nothing claims is ignored.
fn open_text(pasted: &PastedText) {
    let limit = positions::max_length(&pasted.start());
    if pasted.length() > limit {
        return expect_context::<Notices>().warn(too_long(limit));
    }
    let (router, text): (Router, _) = (expect_context(), &pasted.whole());
    if designer::claims_text(&pasted.start()) {
        provide_once(Designer::new).import_pasted(text);
    } else if let Some(route) = route_in(text) {
        router.go(route);
    } else if positions::claims_text(text, &router.route()) {
        expect_context::<Slide>().load_pasted(text);
    }
}

/// The route of a link to one of our other pages. Slide's own links are read as positions.
fn route_in(text: &str) -> Option<Route> {
    let links = text.split_whitespace().filter(|word| word.contains("#/"));
    links
        .filter_map(|link| link.parse().ok())
        .find(|route: &Route| {
            matches!(route, Route::SlideDaily(_) | Route::Daily(_))
                || matches!(
                    route.section(),
                    Some(Section::Paint | Section::Learn | Section::Stats | Section::Puzzle)
                )
        })
}
