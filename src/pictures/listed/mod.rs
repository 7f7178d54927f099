//! Pictures that a site's owner has copied beside `index.html`, and listed in `pictures.txt`.

mod list;

use leptos::prelude::*;

use super::{built_in::BuiltIn, library::Pictures, picture::Picture};
use crate::{
    platform::{image::Image, page, text_file},
    text::{self, Words, t},
};

/// How many faults of a list are named.
const MAX_NAMED: usize = 3;

impl Pictures {
    /// Offers the pictures of a list, and says what is wrong with it.
    pub(super) async fn add_listed(self, file: Vec<u8>) {
        let (entries, mut faults) = match text_file::decode(file) {
            Ok(text) => list::read(&text),
            Err(error) => (Vec::new(), vec![error.words()]),
        };
        let leak = |it: &list::Entry| BuiltIn::beside_page(&it.file, &it.title, &it.credit);
        let all = Vec::from_iter(entries.iter().map(leak));
        self.listed.set(Some(all.clone()));
        page::keep_offline(all.iter().map(|it| it.url()));
        for (picture, entry) in all.into_iter().zip(&entries) {
            if Image::load(&picture.url()).await.is_none() {
                faults.push(t!("listed.not-loaded", file = entry.file));
                self.listed
                    .write()
                    .iter_mut()
                    .for_each(|all| all.retain(|it| *it != picture));
            }
        }
        if !faults.is_empty() {
            let faults = text::sentences(&text::first_of(&faults, MAX_NAMED));
            self.notices.warn(t!("listed.faulty", faults));
        }
    }
}

impl Picture {
    /// The built-in picture of this name, or else the file beside `index.html`.
    pub async fn named(name: &str) -> Result<Self, String> {
        if let Some(built_in) = Self::built_in().find(|picture| picture.id == name) {
            return Ok(built_in);
        }
        let file = list::local_path(name).ok_or_else(|| t!("listed.not-local", file = name))?;
        let beside = BuiltIn::beside_page(&file, "", "");
        let image = Image::load(&beside.url()).await;
        image
            .map(|_| beside.into())
            .ok_or_else(|| t!("listed.not-loaded", file))
    }
}
