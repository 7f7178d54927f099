//! The part of either game's settings that exports, imports and erases.

use leptos::prelude::*;
use web_sys::File;

use super::Backup;
use crate::ui::{Button, Dialog, FileButton};

const ADVICE: &str =
    "All is kept in this browser alone. A backup keeps it safe, and carries it to another device.";

#[component]
pub fn DataSection() -> impl IntoView {
    let backup: Backup = expect_context();
    let is_busy = Signal::derive(move || backup.task.read().is_some());
    let is_asking = RwSignal::new(false);
    let import = move |files: Vec<File>| files.into_iter().for_each(|file| backup.import(file));
    let advice = move || backup.task.get().unwrap_or(ADVICE).to_owned();
    view! {
        <h3>"Your data"</h3>
        <p class="hint-text" role="status">{advice}</p>
        <div class="button-row">
            <Button label="Export everything" disabled=is_busy on_press=move || backup.export() />
            <FileButton label="Import a backup" accept=".json,application/json" on_pick=import />
            <Button label="Erase my data" disabled=is_busy on_press=move || is_asking.set(true) />
        </div>
        <Dialog title="Erase everything?" open=is_asking>
            <p>
                "This erases your settings, scores, results, games, pictures and levels "
                "from this browser. It can't be taken back."
            </p>
            <div class="button-row">
                <Button label="Keep my data" on_press=move || is_asking.set(false) />
                <Button label="Erase everything" disabled=is_busy on_press=move || backup.erase() />
            </div>
        </Dialog>
    }
}
