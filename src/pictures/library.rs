//! The list of pictures, kept in step with the database and with other tabs.
//!
//! The list changes only after the database has answered. Its answers come in the order of the
//! requests, so a slow read can't undo a later write.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{
    built_in,
    clash::Clash,
    crop::Crop,
    naming,
    own::{self, KEY_START, Name, Own, Record},
    picture::{Picture, Source},
};
use crate::{
    platform::{
        chance,
        database::{self, Transaction},
        tabs::Tabs,
        trouble::Trouble,
    },
    ui::Notices,
};

#[derive(Clone, Copy)]
pub struct Pictures {
    /// The oldest first.
    own: RwSignal<Vec<Own>>,
    is_loaded: RwSignal<bool>,
    /// How many files are waiting to be added.
    pub(super) waiting: RwSignal<usize>,
    pub(super) clashes: RwSignal<Vec<Clash>>,
    pub(super) notices: Notices,
    tabs: StoredValue<Tabs>,
}

/// A change to one field, which leaves alone what another tab did to the rest.
pub(super) enum Amendment {
    Name(String),
    Crop(Crop),
}

impl Amendment {
    fn apply(&self, record: &mut Record) {
        match self {
            Self::Name(name) => record.name = Name(name.clone()),
            Self::Crop(crop) => record.crop = *crop,
        }
    }
}

impl Pictures {
    pub fn new() -> Self {
        let pictures = Self {
            own: RwSignal::default(),
            is_loaded: RwSignal::new(false),
            waiting: RwSignal::new(0),
            clashes: RwSignal::default(),
            notices: expect_context(),
            tabs: StoredValue::default(),
        };
        let follow = Callback::new(move |()| spawn_local(pictures.load()));
        pictures.tabs.set_value(Tabs::join("pictures", follow));
        spawn_local(pictures.load());
        pictures
    }

    /// The built-in pictures, and then the player's own.
    pub fn all(self) -> Vec<Picture> {
        let own = self.own.get().into_iter().map(Picture::from);
        built_in::pictures().chain(own).collect()
    }

    /// The picture with this id, or the first if it is gone.
    pub fn find(self, id: &str) -> Option<Picture> {
        if naming::is_own_id(id) && !self.is_loaded.get() {
            return Some(Picture {
                id: id.to_owned(),
                title: "Loading…".to_owned(),
                source: Source::Awaited,
            });
        }
        let all = self.all();
        let found = all.iter().find(|picture| picture.id == id);
        found.or(all.first()).cloned()
    }

    /// One of the built-in pictures.
    pub fn random_id(self) -> String {
        let all: Vec<Picture> = built_in::pictures().collect();
        let picture = chance::random().pick(&all);
        picture.map_or_else(String::new, |picture| picture.id.clone())
    }

    /// Has every tab read the pictures again, after rows were written or deleted from elsewhere.
    pub fn reload(self) {
        self.tabs.read_value().report_change();
        spawn_local(self.load());
    }

    pub(super) async fn load(self) {
        match database::list(KEY_START).await {
            Ok(rows) => self.adopt(rows.iter().filter_map(Own::read).collect()),
            Err(trouble) => trouble.report(),
        }
        self.is_loaded.set(true);
    }

    fn adopt(self, stored: Vec<Own>) {
        let known = self.own.get_untracked();
        let mut all = known.clone();
        all.retain(|own| !own.is_stored);
        for mut own in stored {
            // With the same address, a picture on show is not loaded again.
            if let Some(same) = known.iter().find(|same| same.id == own.id) {
                own.images = same.images.clone();
                own.record.thumbnail_bytes = same.record.thumbnail_bytes;
            }
            insert(&mut all, own);
        }
        self.own.set(all);
    }

    pub(super) fn own_with_id(self, id: &str) -> Option<Own> {
        let all = self.own.read_untracked();
        all.iter().find(|own| own.id == id).cloned()
    }

    pub(super) fn named(self, name: &str) -> Option<Picture> {
        let mut all = untrack(|| self.all()).into_iter();
        all.find(|picture| naming::are_same(&picture.title, name))
    }

    /// Stores one picture and deletes another, in one step. A taken name gets a number.
    pub(super) async fn exchange(self, mut new: Option<Own>, old: Option<String>) {
        if let Some(own) = &mut new {
            let stays = |other: Picture| other.id != own.id && Some(other.id) != old;
            let name = naming::first_free(own.name(), |name| self.named(name).is_some_and(stays));
            own.record.name = Name(name);
        }
        let (row, key) = (new.as_ref().map(Own::row), old.as_deref().map(own::key));
        let is_stored = self.settle(database::write(row.as_slice(), key.as_slice()).await);
        let mut all = self.own.write();
        all.retain(|own| Some(&own.id) != old.as_ref());
        if let Some(own) = new {
            insert(&mut all, Own { is_stored, ..own });
        }
    }

    pub(super) fn delete(self, own: Own) {
        spawn_local(async move {
            self.exchange(None, Some(own.id.clone())).await;
            let news = format!("Deleted “{}”.", own.name());
            let restore = move || spawn_local(self.exchange(Some(own.clone()), None));
            self.notices.offer(news, "Take back", restore);
        });
    }

    pub(super) fn amend(self, id: String, amendment: Amendment) {
        spawn_local(async move {
            self.settle(amend_row(&id, &amendment).await);
            if let Some(own) = self.own.write().iter_mut().find(|own| own.id == id) {
                amendment.apply(&mut own.record);
            }
        });
    }

    /// Passes on the outcome of a write, and returns whether it was made.
    fn settle(self, written: Result<(), Trouble>) -> bool {
        match written {
            Ok(()) => self.tabs.read_value().report_change(),
            Err(trouble) => trouble.report(),
        }
        written.is_ok()
    }
}

/// A row that another tab has deleted stays deleted.
async fn amend_row(id: &str, amendment: &Amendment) -> Result<(), Trouble> {
    let transaction = Transaction::begin().await?;
    let row = transaction.get(&own::key(id)).await?;
    let Some(mut own) = row.as_ref().and_then(Own::read) else {
        return Ok(());
    };
    amendment.apply(&mut own.record);
    transaction.commit(&[own.row()], &[]).await
}

fn insert(all: &mut Vec<Own>, own: Own) {
    all.retain(|other| other.id != own.id);
    let place = all.partition_point(|other| other.record.added <= own.record.added);
    all.insert(place, own);
}
