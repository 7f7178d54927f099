//! What ties the board to its picture.

use leptos::prelude::*;
use tilework_engine::slide::Tile;
use wasm_bindgen_futures::spawn_local;

use super::{Slide, board::Accent, settings::Face};
use crate::pictures::Easel;

impl Slide {
    pub fn easel(self) -> Easel {
        Easel {
            picture: self.picture,
            size: Memo::new(move |_| self.board.read().size()),
            show: Callback::new(move |id| untrack(|| self.choose_picture(id))),
        }
    }
}

/// The tiles that need their numbers in picture-only mode, lest a board look finished too soon.
#[derive(Clone, Copy)]
pub struct LookAlikes(RwSignal<Vec<Tile>>);

impl LookAlikes {
    /// Nothing is loaded or compared while the numbers are on.
    pub fn watch(slide: Slide) -> Self {
        let Easel { picture, size, .. } = expect_context();
        let tiles = RwSignal::new(Vec::new());
        let subject = Memo::new(move |_| match slide.settings.face() {
            Face::Picture => Some((picture.get()?, size.get())),
            Face::Both | Face::Numbers => None,
        });
        Effect::new(move || {
            tiles.set(Vec::new());
            let Some((picture, size)) = subject.get() else {
                return;
            };
            spawn_local(async move {
                let found = picture.look_alikes(size).await;
                if subject.try_get_untracked() == Some(Some((picture, size))) {
                    tiles.set(found.unwrap_or_default());
                }
            });
        });
        Self(tiles)
    }

    /// What the player is told, if there are any.
    pub fn reason(self) -> Option<&'static str> {
        (!self.0.read().is_empty()).then_some("Tiles that look alike show numbers.")
    }

    pub fn accents(self) -> Vec<Accent> {
        let mark = |&tile| Accent::new(tile, "look-alike");
        self.0.read().iter().map(mark).collect()
    }
}
