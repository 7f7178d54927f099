//! The player's own levels: their record, and the list of them.

use leptos::{html, prelude::*};
use serde::{Deserialize, Serialize};
use tilework_engine::{paint::Draft, slide::stats::Timestamp};
use web_sys::File;

use super::{Designer, state::Work};
use crate::{
    paint::board::BoardPicture,
    platform::time,
    shelf::{self, ShelfRow, Shelved},
    ui::{Button, FileButton, Look, icon},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct OwnLevel {
    pub saved: Timestamp,
    pub level: Draft,
    /// Level text that did not read when it was saved.
    pub faulty_text: Option<String>,
}

impl Shelved for OwnLevel {
    const PREFIX: &str = "level/";

    fn name(&self) -> &str {
        title(&self.level)
    }

    fn saved(&self) -> Timestamp {
        self.saved
    }
}

pub(super) fn title(level: &Draft) -> &str {
    match level.name().trim() {
        "" => "Untitled",
        name => name,
    }
}

#[component]
pub(super) fn Library() -> impl IntoView {
    let designer: Designer = expect_context();
    let levels = shelf::list::<OwnLevel>();
    let list = NodeRef::<html::Div>::new();
    let rows = move || {
        let all = levels.get().into_iter();
        all.map(|(key, record)| row(designer, list, key, record))
            .collect_view()
    };
    let import = move |files: Vec<File>| files.into_iter().for_each(|file| designer.import(file));
    let begin = move || designer.open(Work::new(Draft::default()));
    view! {
        <div class="button-row">
            <Button label="New level" on_press=begin />
            <FileButton label="Import" accept=".txt,text/*" multiple=true on_pick=import />
        </div>
        <div class="saves" tabindex="-1" node_ref=list>{rows}</div>
        <p class="hint-text">
            "Saved levels are listed here. Unsaved work joins them when you turn to another level."
        </p>
    }
}

fn row(designer: Designer, list: NodeRef<html::Div>, key: String, record: OwnLevel) -> AnyView {
    let entry = record.entry(key.clone());
    let label = format!("Play {}", record.name());
    let OwnLevel {
        saved,
        level,
        faulty_text,
    } = record;
    let details = format!(
        "{}×{} · {}",
        level.height(),
        level.width(),
        time::local_text(saved)
    );
    let picture = view! { <BoardPicture board=level.board() /> }.into_any();
    let unsaved = false;
    let work = Work {
        key,
        level,
        faulty_text,
        unsaved,
    };
    let on_open = Callback::new(move |()| designer.open(work.clone()));
    let play = move || {
        on_open.run(());
        designer.play();
    };
    view! {
        <ShelfRow entry picture details list on_open>
            <Button label look=Look::Bare icon=icon::PLAY on_press=play />
        </ShelfRow>
    }
    .into_any()
}
