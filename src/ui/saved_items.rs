//! Things that the player names and keeps, a record for each in the database.

use leptos::{html, prelude::*, task::spawn_local};
use tilework_engine::slide::stats::Timestamp;

use super::{
    button::{Button, Look},
    icon,
    notices::Notices,
    resource::resource,
};
use crate::{
    platform::{
        changes,
        database::{self, Row},
        random,
        record::Record,
    },
    text::{Words, t},
};

pub trait SavedItem: Record {
    fn name(&self) -> String;

    fn saved(&self) -> Timestamp;

    fn new_key() -> String {
        format!("{}{}", Self::PREFIX, random::unique_id())
    }

    fn entry(&self, key: String) -> Entry {
        let (name, row) = (self.name(), Row::new(key, self));
        Entry { name, row }
    }
}

/// Every item of a kind with its key, newest first. It is read now, and after each change.
pub fn list<T: SavedItem>() -> ReadSignal<Option<Vec<(String, T)>>> {
    let changed = changes::trigger(T::PREFIX);
    resource(move || {
        changed.track();
        async {
            let mut all: Vec<(String, T)> = Vec::new();
            for row in database::list_or_report(T::PREFIX).await {
                if let Some(item) = row.read::<T>() {
                    let place = all.partition_point(|(_, other)| other.saved() > item.saved());
                    all.insert(place, (row.key, item));
                }
            }
            all
        }
    })
}

/// An item of any kind, ready to be written.
#[derive(Clone)]
pub struct Entry {
    name: String,
    row: Row,
}

impl Entry {
    /// Writes it, tells the player how that went, and returns whether it was written.
    pub async fn store(self, notices: Notices) -> bool {
        let Self { name, row } = self;
        let written = database::write(&[row], &[]).await;
        match written {
            Ok(()) => notices.tell(t!("item.saved", name)),
            Err(error) => notices.warn(t!("item.not-saved", name, cause = error.words())),
        }
        written.is_ok()
    }

    pub fn put(self, notices: Notices) {
        spawn_local(async move { _ = self.store(notices).await });
    }

    async fn delete(self, notices: Notices) {
        let name = self.name.clone();
        match database::write(&[], std::slice::from_ref(&self.row.key)).await {
            Ok(()) => {
                notices.offer_undo(t!("item.deleted", name), move || self.clone().put(notices))
            }
            Err(error) => notices.warn(t!("item.not-deleted", name, cause = error.words())),
        }
    }
}

/// One line of a list: a button that opens the record, and one that deletes it.
#[component]
pub fn SavedItemRow(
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
    let label = t!("item.delete", name);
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
            <Button label look=Look::Bare icon=icon::BIN once=true on_press=delete />
        </div>
    }
}
