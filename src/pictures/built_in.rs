//! The pictures in `public/pictures/`, as `build/pictures.rs` lists them.

use crate::text::{self, list, sentences, t};

#[derive(PartialEq)]
pub(super) struct BuiltIn {
    pub file: &'static str,
    pub url: &'static str,
    title: &'static str,
    author: &'static str,
    licence: &'static str,
}

pub(super) const ALL: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/pictures.rs"));

/// A picture that the catalogue lacks goes by the words of the credits table.
impl BuiltIn {
    pub fn title(&self) -> String {
        self.text("title", self.title)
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

/// Credits every picture, naming each author once.
pub fn credits() -> String {
    let mut groups: Vec<(String, Vec<String>)> = Vec::new();
    let all = ALL.iter().map(|picture| (picture, picture.credit()));
    for (picture, credit) in all.filter(|(_, credit)| !credit.is_empty()) {
        match groups.iter_mut().find(|(other, _)| *other == credit) {
            Some((_, titles)) => titles.push(picture.title()),
            None => groups.push((credit, vec![picture.title()])),
        }
    }
    let sentence = |(credit, titles): (String, Vec<String>)| {
        t!("pictures.credited", titles = list(&titles), credit)
    };
    let credited = sentences(&Vec::from_iter(groups.into_iter().map(sentence)));
    t!("pictures.credits", credited)
}
