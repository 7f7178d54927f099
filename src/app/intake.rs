//! Sends whatever is dropped or pasted onto the page to the part of the app that reads it.
//!
//! A new kind is one line in [`FILE_KINDS`] or [`TEXT_KINDS`]. Its `open` may use the app's
//! contexts until it first waits, and says itself what went wrong.

use leptos::{html, prelude::*};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::{
    backup::{self, Backup},
    paint::designer,
    parts,
    pictures::Pictures,
    platform::{
        address::Router,
        files, text_file,
        transfer::{self, Transfer},
    },
    slide::positions,
    ui::Notices,
};

/// How much of a file is read to tell its kind.
const SAMPLE_BYTES: u32 = 4096;

/// The first to claim a file gets it. Pictures take the rest, and explain what they can't read.
const FILE_KINDS: &[FileKind] = &[
    FileKind {
        claims: backup::claims,
        open: |file| expect_context::<Backup>().import(file),
    },
    FileKind {
        claims: designer::claims_file,
        open: designer::open_file,
    },
    FileKind {
        claims: positions::claims_file,
        open: positions::open_file,
    },
];

/// The first to claim pasted text gets it. Text that none claims is ignored.
const TEXT_KINDS: &[TextKind] = &[
    TextKind {
        claims: designer::claims_text,
        open: designer::open_text,
    },
    TextKind {
        claims: |text| route_in(text).is_some(),
        open: |text| expect_context::<Router>().go(route_in(text).unwrap_or_default()),
    },
    TextKind {
        claims: positions::claims_text,
        open: positions::open_text,
    },
];

struct FileKind {
    /// Given the file's name in lower case, and its start read as text.
    claims: fn(name: &str, start: &str) -> bool,
    open: fn(File),
}

struct TextKind {
    claims: fn(&str) -> bool,
    open: fn(&str),
}

#[component]
pub(super) fn Intake() -> impl IntoView {
    let app = Owner::current().unwrap_or_default();
    let notices: Notices = expect_context();
    let is_held = transfer::listen(move |transfer| {
        let app = app.clone();
        spawn_local(async move {
            match parts::intake().await {
                Some(open) => app.with(|| open(transfer)),
                None => notices.warn(parts::NOT_LOADED.to_owned()),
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
            <p>"Drop pictures or Tilework files here"</p>
        </div>
    }
}

pub fn open(transfer: Transfer) {
    match transfer {
        Transfer::Files(files) => {
            spawn_local(open_files(Owner::current().unwrap_or_default(), files))
        }
        Transfer::Text(text) => open_text(&text),
    }
}

async fn open_files(app: Owner, files: Vec<File>) {
    let mut pictures = Vec::new();
    for file in files {
        match kind_of(&file).await {
            Some(kind) => app.with(|| (kind.open)(file)),
            None => pictures.push(file),
        }
    }
    app.with(|| expect_context::<Pictures>().add(pictures, expect_context()));
}

async fn kind_of(file: &File) -> Option<&'static FileKind> {
    let start = files::read_part(file, 0, SAMPLE_BYTES).await?;
    let start = text_file::decode(start.clone())
        .unwrap_or_else(|_| String::from_utf8_lossy(&start).into_owned());
    let name = file.name().to_lowercase();
    FILE_KINDS.iter().find(|kind| (kind.claims)(&name, &start))
}

/// The route of a link to one of our other pages. Slide's own links are read as positions.
fn route_in(text: &str) -> Option<&str> {
    let mut routes = text
        .split_whitespace()
        .filter_map(|word| Some(word.split_once('#')?.1));
    routes.find(|route| {
        ["/paint", "/stats", "/slide/daily"]
            .iter()
            .any(|page| route.starts_with(page))
    })
}

fn open_text(text: &str) {
    if let Some(kind) = TEXT_KINDS.iter().find(|kind| (kind.claims)(text)) {
        (kind.open)(text);
    }
}
