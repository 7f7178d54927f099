//! What pictures know of the game that shows them.

use leptos::prelude::*;
use tilework_engine::slide::Size;

use super::picture::Picture;

/// The board that pictures are shown on. The game provides it as context.
#[derive(Clone, Copy)]
pub struct PictureTarget {
    pub picture: Memo<Option<Picture>>,
    pub size: Memo<Size>,
    /// Puts the picture with this id on the board.
    pub show: Callback<String>,
}

impl PictureTarget {
    pub(super) fn shows(self, id: &str) -> bool {
        let picture = self.picture.read_untracked();
        picture.as_ref().is_some_and(|picture| picture.id == id)
    }
}
