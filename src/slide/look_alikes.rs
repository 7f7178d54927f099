//! The tiles that need their numbers in picture-only mode, lest a board look finished too soon.

use leptos::prelude::*;
use tilework_engine::slide::{Size, Tile};

use super::{settings::Face, state::Slide, tile::Accent};
use crate::{
    pictures::Picture,
    text::t,
    ui::{Fetch, lazy, resource},
};

lazy!(compare in sheets: fn(Picture, Size) -> Fetch<Vec<Tile>> = |picture, size| {
    Box::pin(async move { picture.look_alikes(size).await })
});

#[derive(Clone, Copy)]
pub struct LookAlikes(Memo<Vec<Tile>>);

impl LookAlikes {
    /// Nothing is loaded or compared while the numbers are on.
    pub fn watch(slide: Slide) -> Self {
        let subject = Memo::new(move |_| match slide.settings.face() {
            Face::Picture => Some((slide.picture.get()?, slide.board.read().size())),
            Face::Both | Face::Numbers => None,
        });
        let found = resource(move || {
            let subject = subject.get();
            async move {
                let (picture, size) = subject.clone()?;
                Some((subject, compare().await?(picture, size).await?))
            }
        });
        Self(Memo::new(move |_| match found.get().flatten() {
            Some((compared, tiles)) if compared == *subject.read() => tiles,
            _ => Vec::new(),
        }))
    }

    /// What the player is told, if there are any.
    pub fn reason(self) -> Option<String> {
        (!self.0.read().is_empty()).then(|| t!("slide.look-alikes"))
    }

    pub fn accents(self) -> Vec<Accent> {
        let mark = |&tile| Accent::new(tile, "look-alike");
        self.0.read().iter().map(mark).collect()
    }
}
