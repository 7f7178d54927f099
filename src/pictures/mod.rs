//! The pictures that Slide can be played on.

mod built_in;

use leptos::prelude::*;

pub use built_in::credits;

use crate::platform::chance;

#[derive(Clone, PartialEq)]
pub struct Picture {
    /// What settings and saved games call it.
    pub id: String,
    pub title: String,
    pub url: String,
}

#[derive(Clone, Copy)]
pub struct Pictures {
    all: RwSignal<Vec<Picture>>,
}

impl Pictures {
    pub fn new() -> Self {
        Self {
            all: RwSignal::new(built_in::pictures()),
        }
    }

    pub fn all(self) -> Vec<Picture> {
        self.all.get()
    }

    /// The picture with this id, or the first if it is gone.
    pub fn find(self, id: &str) -> Option<Picture> {
        let all = self.all.read();
        all.iter()
            .find(|picture| picture.id == id)
            .or(all.first())
            .cloned()
    }

    /// Takes the files that no other part of the app reads.
    pub fn add(self, files: Vec<web_sys::File>) {
        let notices: crate::ui::Notices = expect_context();
        for file in files {
            notices.warn(format!(
                "{}: Tilework can't read this kind of file.",
                file.name()
            ));
        }
    }

    pub fn random_id(self) -> String {
        let all = self.all.read_untracked();
        let picture = chance::random().pick(&all);
        picture
            .map(|picture| picture.id.clone())
            .unwrap_or_default()
    }
}
