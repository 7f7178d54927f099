//! Text and files from outside. Each is checked in full before it touches the game in play.

use leptos::prelude::*;
use tilework_engine::slide::{Board, SavedGame, SavedGameError};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::{
    platform::text_file,
    route::Route,
    slide::{links, state::Slide},
    text::{Words, t},
};

impl Slide {
    /// Loads a saved game, a link or a position, or says why not.
    pub(super) fn load_text(self, text: &str) -> Result<(), String> {
        match text.parse() {
            Ok(saved) => self.load_game(saved),
            Err(SavedGameError::NotAGame | SavedGameError::TooLong) => {
                let board = Board::read(text, self.board.read().size());
                let board = board.map_err(|error| error.words())?;
                match links::link_in(text) {
                    Some(link) => {
                        links::open(self, board, &link)?;
                        self.show_loaded();
                    }
                    None => self.load_position(board),
                }
            }
            Err(error) => return Err(error.words()),
        }
        Ok(())
    }

    pub fn load_file(self, file: File) {
        spawn_local(async move {
            let text = text_file::read(&file, SavedGame::MAX_TEXT as u32).await;
            let text = text.map_err(|error| error.words());
            if let Err(cause) = text.and_then(|text| untrack(|| self.load_text(&text))) {
                self.services.notices.warn(t!(
                    "positions.file-not-loaded",
                    name = file.name(),
                    cause
                ));
            }
        });
    }

    pub fn load_pasted(self, text: &str) {
        if let Err(cause) = self.load_text(text) {
            self.services
                .notices
                .warn(t!("positions.paste-not-loaded", cause));
        }
    }
}

/// Plain text and tables are ours even when they are wrong, so that the player hears why.
pub fn claims_file(name: &str, start: &str) -> bool {
    let is_text = [".txt", ".csv", ".tsv"]
        .iter()
        .any(|ending| name.ends_with(ending));
    is_text || is_ours(start)
}

/// Beside the board, any text is meant for it.
pub fn claims_text(text: &str, route: &Route) -> bool {
    *route == Route::Slide || is_ours(text)
}

fn is_ours(text: &str) -> bool {
    !matches!(text.parse::<SavedGame>(), Err(SavedGameError::NotAGame))
        || text.parse::<Board>().is_ok()
}

/// The limit of text that starts like this. Only a saved game may be longer than a position.
pub fn max_length(start: &str) -> usize {
    match start.parse::<SavedGame>() {
        Err(SavedGameError::NotAGame) => Board::MAX_TEXT,
        _ => SavedGame::MAX_TEXT,
    }
}
