//! Things that the player names and keeps, a record for each in the database.

use leptos::{html, prelude::*};
use serde::{Serialize, de::DeserializeOwned};
use tilework_engine::slide::stats::Timestamp;
use wasm_bindgen_futures::spawn_local;

use crate::{
    platform::{
        chance,
        database::{self, Row},
        trouble::Trouble,
    },
    ui::{Button, Look, Notices, icon},
};

/// A kind of record that is kept on a shelf.
pub trait Shelved: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// What the keys of this kind start with.
    const PREFIX: &str;

    fn name(&self) -> &str;

    fn saved(&self) -> Timestamp;

    fn new_key() -> String {
        format!("{}{}", Self::PREFIX, chance::unique_id())
    }

    fn entry(&self, key: String) -> Entry {
        let Row { key, text, .. } = Row::new(key, self);
        let name = self.name().to_owned();
        Entry { name, key, text }
    }
}

/// Every record of a kind with its key, newest first. It is read now, and after each change.
pub fn list<T: Shelved>() -> RwSignal<Vec<(String, T)>> {
    let listed = RwSignal::new(Vec::new());
    Effect::new(move || {
        CHANGED.with(ArcTrigger::track);
        spawn_local(async move {
            let rows = database::list(T::PREFIX).await;
            let mut all: Vec<(String, T)> = Vec::new();
            for row in rows
                .inspect_err(|trouble| trouble.report())
                .unwrap_or_default()
            {
                if let Some(record) = row.read::<T>() {
                    let place = all.partition_point(|(_, other)| other.saved() > record.saved());
                    all.insert(place, (row.key, record));
                }
            }
            listed.try_set(all);
        });
    });
    listed
}

/// A record of any kind, ready to be written.
#[derive(Clone)]
pub struct Entry {
    name: String,
    key: String,
    text: String,
}

impl Entry {
    /// Writes it, tells the player how that went, and returns whether it was written.
    pub async fn store(self, notices: Notices) -> bool {
        let Self { name, key, text } = self;
        let blob = None;
        let written = write(&[Row { key, text, blob }], &[]).await;
        match written {
            Ok(()) => notices.tell(format!("Saved “{name}”.")),
            Err(trouble) => notices.warn(format!("“{name}” was not saved. {trouble}")),
        }
        written.is_ok()
    }

    pub fn put(self, notices: Notices) {
        spawn_local(async move { _ = self.store(notices).await });
    }

    async fn delete(self, notices: Notices) {
        let name = self.name.clone();
        match write(&[], std::slice::from_ref(&self.key)).await {
            Ok(()) => {
                let restore = move || self.clone().put(notices);
                notices.offer(format!("Deleted “{name}”."), "Take back", restore);
            }
            Err(trouble) => notices.warn(format!("“{name}” was not deleted. {trouble}")),
        }
    }
}

thread_local! {
    /// Outlives any one list, since a deletion can be taken back after its sheet has closed.
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

async fn write(rows: &[Row], deleted: &[String]) -> Result<(), Trouble> {
    database::write(rows, deleted).await?;
    reload();
    Ok(())
}

/// Has every list on show read its records again.
pub fn reload() {
    CHANGED.with(ArcTrigger::notify);
}

/// One line of a list: a button that opens the record, and one that deletes it.
#[component]
pub fn ShelfRow(
    entry: Entry,
    picture: AnyView,
    details: String,
    /// The list, which takes the focus from a row that goes.
    list: NodeRef<html::Div>,
    #[prop(into)] on_open: Callback<()>,
    /// Further buttons.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let notices: Notices = expect_context();
    let name = entry.name.clone();
    let label = format!("Delete {name}");
    let delete = move || {
        list.get().map(|list| list.focus());
        spawn_local(entry.clone().delete(notices));
    };
    view! {
        <div class="save">
            <button type="button" class="button" on:click=move |_| on_open.run(())>
                {picture}
                <span>{name} " " <span class="hint-text">{details}</span></span>
            </button>
            {children.map(|children| children())}
            <Button label look=Look::Bare icon=icon::CLOSE on_press=delete />
        </div>
    }
}
