//! "Your data", the part of either game's settings that exports, imports and erases.

use leptos::prelude::*;
use web_sys::File;

use super::{
    persistence::{LAST_BACKUP, Moment},
    state::Data,
    trash::TrashButton,
};
use crate::{
    platform::{persistence, stored::Stored},
    text::{self, t},
    ui::{Button, Dialog, Draw, FileButton, Lazy, lazy, resource},
};

lazy!(data_section in tools: Draw = || Controls().into_any());

#[component]
pub fn DataSection() -> impl IntoView {
    view! { <Lazy load=data_section /> }
}

#[component]
fn Controls() -> impl IntoView {
    let data: Data = expect_context();
    let disabled = Signal::derive(move || data.jobs.get() > 0);
    let is_asking = RwSignal::new(false);
    let import = move |files: Vec<File>| files.into_iter().for_each(|file| data.import(file));
    let warning = move || match disabled.get() {
        true => t!("erase.busy"),
        false => t!("erase.warning"),
    };
    view! {
        <h3>{t!("backup.title")}</h3>
        <p class="hint-text">{t!("backup.advice")}</p>
        <Facts />
        <div class="button-row">
            <Button label=t!("backup.export") disabled on_press=move || data.export() />
            <FileButton label=t!("backup.import") accept=".json,application/json" on_pick=import />
            <TrashButton />
            <Button label=t!("backup.erase") disabled on_press=move || is_asking.set(true) />
        </div>
        <Dialog title=t!("erase.title") open=is_asking>
            <p role="status">{warning}</p>
            <div class="button-row">
                <Button label=t!("erase.keep") disabled on_press=move || is_asking.set(false) />
                <Button label=t!("erase.confirm") disabled on_press=move || data.erase() />
            </div>
        </Dialog>
    }
}

/// How safe the data is.
#[component]
fn Facts() -> impl IntoView {
    let last_backup = Stored::<Moment>::at(LAST_BACKUP);
    let backup = move || match last_backup.get("") {
        Some(Moment(moment)) => text::moment(moment),
        None => t!("data.no-backup"),
    };
    let is_granted = resource(persistence::is_granted);
    let keeping = move || match is_granted.get() {
        Some(true) => t!("data.persistent"),
        _ => t!("data.evictable"),
    };
    let state = persistence::offline_state();
    let offline = move || t!("data.offline-state", state = state.get());
    let advice = persistence::expires_in_a_week().then(|| t!("data.safari"));
    view! {
        <dl class="facts">
            <dt>{t!("data.last-backup")}</dt>
            <dd>{backup}</dd>
            <dt>{t!("data.storage")}</dt>
            <dd>{keeping}</dd>
            <dt>{t!("data.offline")}</dt>
            <dd>{offline}</dd>
        </dl>
        {advice.map(|advice| view! { <p class="hint-text">{advice}</p> })}
    }
}
