//! The pictures in `public/pictures/`, as `build/pictures.rs` lists them.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::naming;
use crate::text::{self, t};

#[derive(PartialEq)]
pub(super) struct BuiltIn {
    pub file: &'static str,
    /// The file's address, from the folder `pictures/`.
    escaped: &'static str,
    has_thumbnail: bool,
    title: &'static str,
    author: &'static str,
    licence: &'static str,
    /// Empty for a picture that the credits table gives none.
    pub set: &'static str,
}

pub(super) const ALL: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/pictures.rs"));

/// A picture that the catalogue lacks goes by the words of the credits table.
impl BuiltIn {
    /// A picture that the site's owner has added. Like the others, it lasts as long as the app.
    pub fn beside_page(path: &str, title: &str, credit: &str) -> &'static Self {
        let name = path.rsplit('/').next().unwrap_or(path);
        let title = naming::tidied(title)
            .unwrap_or_else(|| naming::from_file_name(&name.replace('_', " ")));
        let parts = path
            .split('/')
            .map(|part| utf8_percent_encode(part, NON_ALPHANUMERIC));
        let is_taken = ALL.iter().any(|other| other.file == path);
        Box::leak(Box::new(Self {
            file: format!("{}{path}", if is_taken { "./" } else { "" }).leak(),
            escaped: parts
                .fold("..".to_owned(), |start, part| format!("{start}/{part}"))
                .leak(),
            has_thumbnail: false,
            title: title.leak(),
            author: credit.to_owned().leak(),
            licence: "",
            set: "site",
        }))
    }

    pub fn title(&self) -> String {
        self.text("title", self.title)
    }

    /// Whether its tiles are easy to tell apart. `site/src/pictures.rs` draws the same line.
    pub fn is_clear(&self) -> bool {
        !matches!(self.set, "" | "classics")
    }

    pub fn url(&self) -> String {
        ["pictures/", self.escaped].concat()
    }

    pub fn thumbnail_url(&self) -> String {
        match self.has_thumbnail {
            true => ["pictures/thumbnails/", self.escaped].concat(),
            false => self.url(),
        }
    }

    pub fn credit(&self) -> String {
        match (self.author, &*self.text("licence", self.licence)) {
            ("", only) | (only, "") => only.to_owned(),
            (author, licence) => t!("pictures.credit", author, licence),
        }
    }

    fn text(&self, field: &str, fallback: &str) -> String {
        let translated = text::of_picture(&format!("{}.{field}", self.file));
        translated.unwrap_or_else(|| fallback.to_owned())
    }
}
