//! The pictures that Slide can be played on: the built-in ones, and the player's own.

mod adding;
mod built_in;
mod clash;
mod crop;
mod gallery;
mod header;
mod import;
mod library;
mod likeness;
mod naming;
mod own;
mod picture;
mod refusal;

use leptos::prelude::*;
use tilework_engine::slide::Size;

pub use built_in::credits;
pub use clash::ClashDialog;
pub use gallery::Gallery;
pub use library::Pictures;
pub use own::{KEY_START, Record, is_whole};
pub use picture::Picture;

/// The board that pictures are shown on. The game provides it as context.
#[derive(Clone, Copy)]
pub struct Easel {
    pub picture: Memo<Option<Picture>>,
    pub size: Memo<Size>,
    /// Puts the picture with this id on the board.
    pub show: Callback<String>,
}

impl Easel {
    fn shows(self, id: &str) -> bool {
        let picture = self.picture.read_untracked();
        picture.as_ref().is_some_and(|picture| picture.id == id)
    }
}
