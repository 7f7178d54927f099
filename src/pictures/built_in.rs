//! The pictures in `public/pictures/`, as `build.rs` lists them.

use super::Picture;

struct BuiltIn {
    file: &'static str,
    url: &'static str,
    title: &'static str,
    author: &'static str,
    licence: &'static str,
}

const ALL: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/pictures.rs"));

impl BuiltIn {
    fn credit(&self) -> String {
        match (self.author, self.licence) {
            ("", only) | (only, "") => only.to_owned(),
            (author, licence) => format!("{author} ({licence})"),
        }
    }
}

pub(super) fn pictures() -> Vec<Picture> {
    let picture = |built_in: &BuiltIn| Picture {
        id: built_in.file.to_owned(),
        title: built_in.title.to_owned(),
        url: built_in.url.to_owned(),
    };
    ALL.iter().map(picture).collect()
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
