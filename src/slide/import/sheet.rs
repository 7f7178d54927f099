//! The sheet that takes a text or a file, shows what it would add, and adds it.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};
use tilework_engine::slide::{
    Size,
    stats::{GameResult, Page, import::MAX_TEXT},
};
use web_sys::File;

use super::{
    incoming::{Incoming, Text},
    preview::{Batch, Preview},
};
use crate::{
    platform::{changes, database, record::Record, text_file},
    slide::{
        results::{sessions::Sessions, store},
        state::Slide,
        wording,
    },
    text::{Words, facts, t},
    ui::{
        Button, Chips, FileButton, Loading, Look, Progress, Select, TextBox, When, icon, live,
        provide_once,
        report::{note, table, text},
        resource,
    },
};

/// More would stall the field. A file or a paste onto the page may be longer.
const MAX_TYPED: usize = 1 << 20;
const BATCHES_SHOWN: usize = 30;
/// Where results can go besides a session's id: to the text's own sessions, or to a new one.
const OWN: &str = "own";
const NEW: &str = "new";

#[component]
pub fn ImportSheet() -> impl IntoView {
    let (incoming, size) = (provide_once(Incoming::new), RwSignal::new(None));
    on_cleanup(move || incoming.text.set(Text::default()));
    let file_fault = RwSignal::new(String::new());
    let read = resource(move || {
        let (Text { text, .. }, size) = (incoming.text.get(), size.get());
        async move { (Preview::of(&text, size).await.map(Arc::new), text, size) }
    });
    let is_blank = move || incoming.text.read().text.trim().is_empty();
    // What was read of an earlier text must not be added in this one's place.
    let preview = move || {
        let (preview, text, read_size) = read.get()?;
        (Arc::ptr_eq(&text, &incoming.text.read().text) && read_size == size.get())
            .then_some(preview)
    };
    let fault = move || match preview() {
        Some(Err(cause)) if !is_blank() => cause,
        _ => file_fault.get(),
    };
    let take = move |text: String, is_typed| {
        file_fault.try_set(String::new());
        incoming.text.set(Text {
            text: text.into(),
            is_typed,
        });
    };
    let pick = move |files: Vec<File>| {
        spawn_local(async move {
            let Some(file) = files.first() else { return };
            match text_file::read(file, MAX_TEXT as u32).await {
                Ok(text) if !text.trim().is_empty() => take(text, false),
                read => {
                    take(String::new(), false);
                    file_fault.try_set(
                        read.err()
                            .map_or_else(|| t!("import.unknown"), |it| it.words()),
                    );
                }
            }
        });
    };
    let typed = move || {
        incoming.text.with(|it| {
            if it.is_typed {
                it.text.to_string()
            } else {
                String::new()
            }
        })
    };
    let is_given =
        move || !is_blank() && !incoming.text.read().is_typed && !matches!(preview(), Some(Err(_)));
    let shown = live(move || match preview() {
        _ if is_blank() => ().into_any(),
        None => view! { <Loading /> }.into_any(),
        Some(Ok(preview)) => untrack(|| show(preview, size)),
        Some(Err(_)) => ().into_any(),
    });
    view! {
        <When holds=move || !is_given()>
            <TextBox
                label=t!("import.field")
                hint=t!("import.advice")
                rows="4"
                max_length=|_| MAX_TYPED
                text=typed
                fault
                on_input=move |text| take(text, true)
            />
            <div class="button-row">
                <FileButton label=t!("import.file") accept=".txt,.csv,.tsv,.json,text/*" icon=icon::FOLDER on_pick=pick />
            </div>
        </When>
        {shown}
    }
}

fn show(preview: Arc<Preview>, size: RwSignal<Option<Size>>) -> AnyView {
    let (slide, sessions): (Slide, _) = (expect_context(), provide_once(Sessions::new));
    let (count, has_sessions, incoming) = (
        preview.count(),
        preview.has_sessions(),
        provide_once(Incoming::new),
    );
    let target = RwSignal::new(if has_sessions {
        OWN.to_owned()
    } else {
        sessions.current().to_string()
    });
    let source = preview.form.words();
    let own = has_sessions.then(|| (OWN.to_owned(), t!("import.own-sessions")));
    let new = (sessions.named(&source).is_none())
        .then(|| (NEW.to_owned(), t!("import.new-session", source)));
    let targets = Vec::from_iter(own.into_iter().chain(sessions.options()).chain(new));
    let parts = vec![
        view! { <p role="status"><b>{t!("import.news", count, source = preview.form.words())}</b></p> }.into_any(),
        size_choice(&preview, size),
        batches(&preview.batches),
        left_out(&preview),
    ];
    let add = move || {
        spawn_local(add(slide, sessions, Arc::clone(&preview), target.get()));
        incoming.open.set(false);
    };
    let action = view! {
        <Select
            label=t!("import.add-to")
            options=targets
            value=target
            on_choose=move |code: String| target.set(code)
        />
        <div class="sheet-action">
            <Button label=t!("import.add", count) look=Look::Primary once=true on_press=add />
        </div>
    };
    view! { <div class="import-preview">{parts}</div> {(count > 0).then_some(action)} }.into_any()
}

fn size_choice(preview: &Preview, chosen: RwSignal<Option<Size>>) -> AnyView {
    let options = Vec::from_iter(preview.sizes.iter().map(|&it| (it.into(), it.to_string())));
    let on_choose = move |code: String| chosen.set(code.parse().ok());
    match options.len() {
        0 => ().into_any(),
        1 => note(t!("import.one-size", size = preview.size)),
        _ => view! { <Chips label=t!("import.which-size") options value=String::from(preview.size) on_choose /> }.into_any(),
    }
}

fn batches(batches: &[Batch]) -> AnyView {
    let row = |batch: &Batch| {
        let replays = batch.results.iter().filter(|it| it.has_moves()).count();
        let name = facts(&[batch.session.clone(), wording::group(batch.group)]);
        vec![
            text(name),
            text(batch.results.len().to_string()),
            text(replays.to_string()),
        ]
    };
    let headings = [t!("stats.game"), t!("stats.results"), t!("import.replays")];
    let rows = Vec::from_iter(batches.iter().take(BATCHES_SHOWN).map(row));
    let more = batches
        .len()
        .checked_sub(BATCHES_SHOWN + 1)
        .map(|more| note(t!("import.more", count = more + 1)));
    ((!rows.is_empty()).then(|| table(&headings, rows)), more).into_any()
}

fn left_out(preview: &Preview) -> AnyView {
    let notes = [
        (
            preview.undated,
            t!("import.undated", count = preview.undated),
        ),
        (preview.known, t!("import.known", count = preview.known)),
        (
            preview.of_other_puzzles,
            t!("import.other-puzzles", count = preview.of_other_puzzles),
        ),
        (preview.faulty, t!("import.faulty", count = preview.faulty)),
    ];
    let notes = notes
        .into_iter()
        .filter(|it| it.0 > 0)
        .map(|(_, words)| note(words));
    let faults = preview
        .faults
        .iter()
        .map(|fault| view! { <li>{fault.clone()}</li> });
    let faults =
        (preview.faulty > 0).then(|| view! { <ul class="error-text">{faults.collect_view()}</ul> });
    (notes.collect_view(), faults).into_any()
}

/// All are added, or none. The statistics then show the largest batch.
async fn add(slide: Slide, sessions: Sessions, preview: Arc<Preview>, target: String) {
    let notices = slide.services.notices;
    let progress = Progress::start(notices, t!("import.adding"));
    progress.begin(1.0);
    let named = |name: &str| sessions.named(name).unwrap_or_else(|| sessions.start(name));
    let session_of = |batch: &Batch| match target.as_str() {
        OWN if !batch.session.is_empty() => named(&batch.session),
        NEW => named(&preview.form.words()),
        id => id.parse().unwrap_or_else(|_| sessions.current()),
    };
    let mut results = Vec::new();
    for batch in &preview.batches {
        let session = untrack(|| session_of(batch));
        results.extend(
            batch
                .results
                .iter()
                .map(|it| it.clone().in_session(session)),
        );
    }
    match database::change(async |it| store::add(it, &results, &|done| progress.show(done)).await)
        .await
    {
        Ok(count) => {
            for batch in &preview.batches {
                untrack(|| {
                    slide
                        .bests
                        .offer_imported(batch.results.iter().map(GameResult::summary))
                });
            }
            let largest = preview.batches.iter().max_by_key(|it| it.results.len());
            let group = largest.map(|it| it.group);
            slide
                .results
                .selection
                .update(|it| (it.session, it.group, it.page) = (None, group, 0));
            changes::report_import(Page::PREFIX);
            notices.tell(t!("import.added", count));
        }
        Err(error) => notices.warn(t!("import.not-added", cause = error.words())),
    }
}
