//! All of a player's data: out to one file, in from one, or erased.

mod export;
mod file;
mod import;
mod kinds;
mod sheet;

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::{
    pictures::Pictures,
    platform::{database, files, page, setting, storage, tabs::Tabs, time, trouble::Trouble},
    shelf,
    ui::{Notices, counted},
};
use file::Fault;
pub use file::claims;
pub use sheet::DataSection;

const NOT_ALL_ERASED: &str =
    "Your pictures, saves, results and levels could not be erased. Reload, and try again.";

#[derive(Clone, Copy)]
pub struct Backup {
    /// What is being done, while something is.
    task: RwSignal<Option<&'static str>>,
    erasures: StoredValue<Tabs>,
    pictures: Pictures,
    notices: Notices,
}

impl Backup {
    pub fn new() -> Self {
        // Another tab would otherwise save its game again, and so bring it back.
        let start_afresh = Callback::new(|()| {
            Trouble::Erased.report();
            page::reload();
        });
        Self {
            task: RwSignal::new(None),
            erasures: StoredValue::new(Tabs::join("erased", start_afresh)),
            pictures: expect_context(),
            notices: expect_context(),
        }
    }

    fn export(self) {
        self.task.set(Some("Gathering your data…"));
        spawn_local(async move {
            let day = time::today()
                .map(|day| format!("-{day}"))
                .unwrap_or_default();
            match export::gather().await {
                Ok(blob) => files::download(&format!("tilework-backup{day}.json"), &blob),
                Err(fault) => self.notices.warn(format!("Nothing was exported. {fault}")),
            }
            self.task.set(None);
        });
    }

    pub fn import(self, file: File) {
        self.task.set(Some("Checking and importing…"));
        spawn_local(async move {
            let name = file.name();
            match import::merge(&file).await {
                Ok(0) => self
                    .notices
                    .tell(format!("Everything in {name} is already here.")),
                Ok(news) => {
                    let news = counted(news, "new item");
                    self.notices.tell(format!("Imported {name}: {news}."));
                }
                Err(fault @ Fault::PartlyStored) => self
                    .notices
                    .warn(format!("{name} was only partly imported. {fault}")),
                Err(fault) => self
                    .notices
                    .warn(format!("{name} was not imported. {fault}")),
            }
            setting::reload_all();
            storage::wake_watchers();
            shelf::reload();
            self.pictures.reload();
            self.task.set(None);
        });
    }

    fn erase(self) {
        self.task.set(Some("Erasing…"));
        // From here on nothing is saved, in any tab.
        Trouble::Erased.report();
        storage::erase();
        self.erasures.read_value().report_change();
        spawn_local(async move {
            let erased = database::erase().await;
            // Again, for whatever another tab wrote before it heard.
            storage::erase();
            match erased {
                // A blocked database holds nothing.
                Ok(()) | Err(Trouble::Blocked) => page::reload(),
                Err(_) => self.notices.warn(NOT_ALL_ERASED.to_owned()),
            }
        });
    }
}
