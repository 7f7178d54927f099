//! Which picture the board shows, and how it looks.

use leptos::prelude::*;
use tilework_engine::play::SlideGame;

use crate::{
    pictures::{Picture, PictureTarget},
    slide::{look::BoardLook, settings::Face},
};

/// Starts a game's picture if a link named it.
pub const LINKED: &str = "link:";

impl super::Slide {
    /// Deals the album's next picture. A player who never chose one still gets any at the next visit.
    pub(in crate::slide) fn shuffle_next_picture(self) {
        let current = self.picture.get().map(|it| it.id).unwrap_or_default();
        match self.pictures.album.after(&current).first() {
            Some(&id) if self.settings.background.get().is_some() => self.choose_picture(id.into()),
            Some(&id) => self.dealt_picture.set(id.into()),
            None => {}
        }
        self.play_again();
    }

    /// Shows the picture from now on, without disturbing the game.
    pub(in crate::slide) fn choose_picture(self, id: String) {
        if self.settings.face() == Face::Numbers {
            self.settings.set_face(Face::Both);
        }
        self.settings.background.set(Some(id));
        self.linked_picture.set(None);
    }

    /// The picture on the tiles, unless they are plain.
    pub(in crate::slide) fn shown_picture(self) -> Option<Picture> {
        self.picture
            .get()
            .filter(|_| self.settings.face() != Face::Numbers)
    }

    pub(in crate::slide) fn look(self) -> Memo<BoardLook> {
        Memo::new(move |_| BoardLook::new(self.settings, self.picture.get()))
    }

    /// What the stylesheet calls the chosen look.
    pub fn look_code(self) -> &'static str {
        match self.settings.classic_look.get() {
            true => "classic",
            false => "modern",
        }
    }

    pub fn picture_target(self) -> PictureTarget {
        PictureTarget {
            picture: self.picture.0,
            size: Memo::new(move |_| self.board.read().size()),
            show: Callback::new(move |id| untrack(|| self.choose_picture(id))),
        }
    }
}

/// The id of a game's picture, and the same again if a link named it.
pub(super) fn picture_of(game: &SlideGame) -> (String, Option<String>) {
    let linked = game.picture.strip_prefix(LINKED).map(str::to_owned);
    (
        linked.clone().unwrap_or_else(|| game.picture.clone()),
        linked,
    )
}
