//! The list of pictures, kept in step with the database and with other tabs.
//!
//! The list changes only after the database has answered. Its answers come in the order of the
//! requests, so a slow read can't undo a later write.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{
    album::Album,
    built_in,
    crop::Crop,
    naming,
    picture::{Picture, Source},
    user_picture::{self, Name, PictureRecord, UserPicture},
};
use crate::{
    platform::{
        changes,
        database::{self, Transaction},
        page,
        record::Record,
        storage_error::StorageError,
    },
    text::t,
    ui::{Notices, lazy},
};

/// A picture that waits for the player's answer, while the rest of its drop goes on.
#[derive(Clone, PartialEq)]
pub(super) struct Clash {
    pub picture: UserPicture,
    /// Whether it is the one of its drop to be shown.
    pub is_first: bool,
}

#[derive(Clone, Copy)]
pub struct Pictures {
    pub album: Album,
    /// The oldest first.
    own: RwSignal<Vec<UserPicture>>,
    is_loaded: RwSignal<bool>,
    /// How many files are waiting to be added.
    pub(super) waiting: RwSignal<usize>,
    pub(super) clashes: RwSignal<Vec<Clash>>,
    pub(super) notices: Notices,
}

/// A change to one field, which leaves alone what another tab did to the rest.
pub(super) enum Amendment {
    Name(String),
    Crop(Crop),
}

impl Amendment {
    fn apply(&self, record: &mut PictureRecord) {
        match self {
            Self::Name(name) => record.name = Name(name.clone()),
            Self::Crop(crop) => record.crop = *crop,
        }
    }
}

lazy!(loader in sheets: fn(Pictures) = |pictures| spawn_local(pictures.load()));

impl Pictures {
    pub fn new(notices: Notices) -> Self {
        let pictures = Self {
            album: Album::new(),
            own: RwSignal::default(),
            is_loaded: RwSignal::new(false),
            waiting: RwSignal::new(0),
            clashes: RwSignal::default(),
            notices,
        };
        changes::watch(PictureRecord::PREFIX, move |_| pictures.refresh());
        pictures.refresh();
        pictures
    }

    /// Only a player who has pictures fetches the code that reads them.
    fn refresh(self) {
        spawn_local(async move {
            let count = database::count(PictureRecord::PREFIX).await;
            let count = count.map_err(StorageError::report).unwrap_or(0);
            if count > 0 || !self.own.read_untracked().is_empty() {
                match loader().await {
                    Some(load) => return load(self),
                    None => self.notices.warn(t!("lazy.not-loaded")),
                }
            }
            self.is_loaded.set(true);
        });
    }

    /// The built-in pictures, and then the player's own.
    pub fn all(self) -> Vec<Picture> {
        let own = self.own.get().into_iter().map(Picture::from);
        Picture::built_in().chain(own).collect()
    }

    /// The picture with this id, or the first if it is gone.
    pub fn find(self, id: &str) -> Option<Picture> {
        if naming::is_own_id(id) && !self.is_loaded.get() {
            return Some(Picture {
                id: id.to_owned(),
                title: t!("lazy.loading"),
                source: Source::Awaited,
            });
        }
        let all = self.all();
        let found = all.iter().find(|picture| picture.id == id);
        found.or(all.first()).cloned()
    }

    /// The clear picture that `web/first-paint.js` drew by lot for this visit, and began to fetch.
    pub fn first_id(self) -> String {
        let first = || built_in::ALL.first().map_or("", |it| it.file).to_owned();
        page::root_attribute("data-picture").unwrap_or_else(first)
    }

    pub(super) async fn load(self) {
        match database::list(PictureRecord::PREFIX).await {
            Ok(rows) => self.adopt(rows.iter().filter_map(UserPicture::read).collect()),
            Err(error) => error.report(),
        }
        self.is_loaded.set(true);
    }

    fn adopt(self, stored: Vec<UserPicture>) {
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

    pub(super) fn own_with_id(self, id: &str) -> Option<UserPicture> {
        let all = self.own.read_untracked();
        all.iter().find(|own| own.id == id).cloned()
    }

    pub(super) fn ask(self, clash: Clash) {
        let mut clashes = self.clashes.write();
        if clashes
            .iter()
            .all(|other| other.picture.id != clash.picture.id)
        {
            clashes.push(clash);
        }
    }

    pub(super) fn named(self, name: &str) -> Option<Picture> {
        let mut all = untrack(|| self.all()).into_iter();
        all.find(|picture| naming::are_same(&picture.title, name))
    }

    /// Stores one picture and deletes another, in one step. A taken name gets a number.
    pub(super) async fn exchange(self, mut new: Option<UserPicture>, old: Option<String>) {
        if let Some(own) = &mut new {
            let stays = |other: Picture| other.id != own.id && Some(other.id) != old;
            let name = naming::first_free(own.name(), |name| self.named(name).is_some_and(stays));
            own.record.name = Name(name);
        }
        let (row, key) = (
            new.as_ref().map(UserPicture::row),
            old.as_deref().map(user_picture::key),
        );
        let written = database::write(row.as_slice(), key.as_slice()).await;
        let is_stored = written.map_err(StorageError::report).is_ok();
        let mut all = self.own.write();
        all.retain(|own| Some(&own.id) != old.as_ref());
        if let Some(own) = new {
            insert(&mut all, UserPicture { is_stored, ..own });
        }
    }

    pub(super) fn delete(self, own: UserPicture) {
        spawn_local(async move {
            self.exchange(None, Some(own.id.clone())).await;
            let news = t!("item.deleted", name = own.name());
            let restore = move || spawn_local(self.exchange(Some(own.clone()), None));
            self.notices.offer_undo(news, restore);
        });
    }

    pub(super) fn amend(self, id: String, amendment: Amendment) {
        spawn_local(async move {
            amend_row(&id, &amendment)
                .await
                .unwrap_or_else(StorageError::report);
            if let Some(own) = self.own.write().iter_mut().find(|own| own.id == id) {
                amendment.apply(&mut own.record);
            }
        });
    }
}

/// A row that another tab has deleted stays deleted.
async fn amend_row(id: &str, amendment: &Amendment) -> Result<(), StorageError> {
    let transaction = Transaction::begin().await?;
    let row = transaction.get(&user_picture::key(id)).await?;
    let Some(mut own) = row.as_ref().and_then(UserPicture::read) else {
        return Ok(());
    };
    amendment.apply(&mut own.record);
    transaction.commit(&[own.row()], &[]).await
}

fn insert(all: &mut Vec<UserPicture>, own: UserPicture) {
    all.retain(|other| other.id != own.id);
    let place = all.partition_point(|other| other.record.added <= own.record.added);
    all.insert(place, own);
}
