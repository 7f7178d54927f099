//! The part of either game's settings that exports, imports and erases.

use leptos::prelude::*;
use web_sys::File;

use super::state::Backup;
use crate::{
    text::{msg, t},
    ui::{Button, Dialog, Draw, FileButton, Lazy, lazy},
};

lazy!(data_section in tools: Draw = || Controls().into_any());

#[component]
pub fn DataSection() -> impl IntoView {
    view! { <Lazy load=data_section /> }
}

#[component]
fn Controls() -> impl IntoView {
    let backup: Backup = expect_context();
    let disabled = Signal::derive(move || backup.activity.read().is_some());
    let is_asking = RwSignal::new(false);
    let import = move |files: Vec<File>| files.into_iter().for_each(|file| backup.import(file));
    let advice = move || {
        backup
            .activity
            .get()
            .unwrap_or(msg!("backup.advice"))
            .text()
    };
    view! {
        <h3>{t!("backup.title")}</h3>
        <p class="hint-text" role="status">{advice}</p>
        <div class="button-row">
            <Button label=t!("backup.export") disabled on_press=move || backup.export() />
            <FileButton label=t!("backup.import") accept=".json,application/json" on_pick=import />
            <Button label=t!("backup.erase") disabled on_press=move || is_asking.set(true) />
        </div>
        <Dialog title=t!("erase.title") open=is_asking>
            <p>{t!("erase.warning")}</p>
            <div class="button-row">
                <Button label=t!("erase.keep") on_press=move || is_asking.set(false) />
                <Button label=t!("erase.confirm") disabled on_press=move || backup.erase() />
            </div>
        </Dialog>
    }
}
