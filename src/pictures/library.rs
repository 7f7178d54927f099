//! The list of pictures, kept in step with the database and with other tabs.
//!
//! The list changes only after the database has answered. Its answers come in the order of the
//! requests, so a slow read can't undo a later write.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::{
    album::Album,
    built_in::{self, BuiltIn},
    naming,
    picture::{Picture, Source},
    user_picture::{PictureRecord, UserPicture},
};
use crate::{
    data::Data,
    platform::{changes, database, files, lasting::Lasting, page, record::Record},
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
    own: Lasting<RwSignal<Vec<UserPicture>>>,
    is_loaded: Lasting<RwSignal<bool>>,
    /// Those that the site's owner has added. `None` until their list has been read.
    pub(super) listed: Lasting<RwSignal<Option<Vec<&'static BuiltIn>>>>,
    /// Who takes a dropped picture in place of the gallery.
    pub(super) diversion: StoredValue<Option<Callback<(File,)>>>,
    /// How many files are waiting to be added.
    pub(super) waiting: Lasting<RwSignal<usize>>,
    pub(super) clashes: RwSignal<Vec<Clash>>,
    pub(super) notices: Notices,
    pub(super) data: Data,
}

lazy!(loader in sheets: fn(Pictures, bool) = |pictures, anew| spawn_local(pictures.load(anew)));
lazy!(list_reader in sheets: fn(Pictures, Vec<u8>) = |pictures, file| spawn_local(pictures.add_listed(file)));

impl Pictures {
    pub fn new(notices: Notices, data: Data) -> Self {
        let pictures = Self {
            album: Album::new(),
            own: Lasting::default(),
            is_loaded: Lasting::signal(false),
            listed: Lasting::signal(None),
            diversion: StoredValue::new(None),
            waiting: Lasting::signal(0),
            clashes: RwSignal::default(),
            notices,
            data,
        };
        changes::watch(PictureRecord::PREFIX, move |source| {
            pictures.refresh(source == changes::Source::Elsewhere);
        });
        pictures.refresh(false);
        if !page::is_embedded() {
            spawn_local(pictures.fetch_list());
        }
        pictures
    }

    /// Only a site that lists pictures has its visitors fetch the code that reads the list.
    async fn fetch_list(self) {
        let file = files::fetch("pictures.txt").await.unwrap_or_default();
        // Some hosts answer for a missing file with a page of HTML.
        let is_listing = |line: &[u8]| !matches!(line.trim_ascii(), [] | [b'#', ..]);
        let has_lines =
            !file.starts_with(b"<") && file.split(|it| b"\r\n".contains(it)).any(is_listing);
        if has_lines && let Some(read) = list_reader().await {
            return read(self, file);
        }
        self.listed.set(Some(Vec::new()));
    }

    /// Only a player who has pictures fetches the code that reads them.
    fn refresh(self, anew: bool) {
        spawn_local(async move {
            match database::count(PictureRecord::PREFIX).await {
                Ok(0) if self.own.read_untracked().is_empty() => {}
                Ok(_) => match loader().await {
                    Some(load) => return load(self, anew),
                    None => self.notices.warn(t!("lazy.not-loaded")),
                },
                Err(error) => error.report(),
            }
            self.is_loaded.set(true);
        });
    }

    /// The built-in pictures, the site's, and then the player's own.
    pub fn all(self) -> Vec<Picture> {
        let own = self.own.get().into_iter().map(Picture::from);
        let listed = self.listed.get().into_iter().flatten().map(Picture::from);
        Picture::built_in().chain(listed).chain(own).collect()
    }

    /// The picture with this id, or the first if it is gone.
    pub fn find(self, id: &str) -> Option<Picture> {
        let is_awaited = match naming::is_own_id(id) {
            true => !self.is_loaded.get(),
            false => built_in::ALL.iter().all(|it| it.file != id) && self.listed.read().is_none(),
        };
        if is_awaited {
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

    /// Whether there is no picture of this id. `false` while that is not yet known.
    pub fn lacks(self, id: &str) -> bool {
        self.find(id).is_none_or(|picture| picture.id != id)
    }

    /// The clear picture that `web/first-paint.js` drew by lot for this visit, and began to fetch.
    pub fn first_id(self) -> String {
        let first = || built_in::ALL.first().map_or("", |it| it.file).to_owned();
        page::root_attribute("data-picture").unwrap_or_else(first)
    }

    /// With `anew`, no bytes that were read before are trusted: their rows may have been rewritten.
    pub(super) async fn load(self, anew: bool) {
        match database::list(PictureRecord::PREFIX).await {
            Ok(rows) => self.adopt(rows.iter().filter_map(UserPicture::read).collect(), anew),
            Err(error) => error.report(),
        }
        self.is_loaded.set(true);
    }

    fn adopt(self, stored: Vec<UserPicture>, anew: bool) {
        let (known, mut all) = (self.own.get_untracked(), self.unstored());
        for own in stored {
            // With the same address, a picture on show is not loaded again.
            let is_same = |it: &&UserPicture| !anew && it.id == own.id && it.record == own.record;
            let images = known.iter().find(is_same).unwrap_or(&own).images.clone();
            insert(&mut all, UserPicture { images, ..own });
        }
        self.own.set(all);
    }

    /// Those that last for this visit only.
    pub(super) fn unstored(self) -> Vec<UserPicture> {
        let mut all = self.own.get_untracked();
        all.retain(|own| own.unstored.is_some());
        all
    }

    pub(super) fn insert(self, own: UserPicture) {
        insert(&mut self.own.write(), own);
    }

    pub(super) fn forget(self, id: &str) {
        self.own.write().retain(|own| own.id != id);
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
}

fn insert(all: &mut Vec<UserPicture>, own: UserPicture) {
    all.retain(|other| other.id != own.id);
    let place = all.partition_point(|other| other.record.added <= own.record.added);
    all.insert(place, own);
}
