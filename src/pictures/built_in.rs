//! The pictures in `public/pictures/`, as `build.rs` lists them.

use super::picture::{Picture, Source};

#[derive(PartialEq)]
pub(super) struct BuiltIn {
    file: &'static str,
    pub url: &'static str,
    title: &'static str,
    author: &'static str,
    licence: &'static str,
}

const ALL: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/pictures.rs"));

impl BuiltIn {
    pub fn credit(&self) -> String {
        match (self.author, self.licence) {
            ("", only) | (only, "") => only.to_owned(),
            (author, licence) => format!("{author} ({licence})"),
        }
    }
}

pub(super) fn pictures() -> impl Iterator<Item = Picture> {
    let picture = |built_in: &'static BuiltIn| Picture {
        id: built_in.file.to_owned(),
        title: built_in.title.to_owned(),
        source: Source::BuiltIn(built_in),
    };
    ALL.iter().map(picture)
}

/// One sentence that credits every picture, naming each author once.
pub fn credits() -> String {
    let mut groups: Vec<(String, Vec<&str>)> = Vec::new();
    for picture in ALL.iter().filter(|picture| !picture.credit().is_empty()) {
        match groups
            .iter_mut()
            .find(|(credit, _)| *credit == picture.credit())
        {
            Some((_, titles)) => titles.push(picture.title),
            None => groups.push((picture.credit(), vec![picture.title])),
        }
    }
    let sentence =
        |(credit, titles): &(String, Vec<&str>)| format!(" {}: {credit}.", titles.join(", "));
    format!(
        "Picture credits.{}",
        groups.iter().map(sentence).collect::<String>()
    )
}
