//! Text and files from outside. Each is checked in full before it touches the game in play.

use leptos::prelude::*;
use tilework_engine::slide::{Board, SavedGame, SavedGameError};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::{
    platform::text_file,
    slide::{Slide, links},
};

impl Slide {
    /// Loads a saved game, a link or a position, or says why not.
    pub(super) fn load_text(self, text: &str) -> Result<(), String> {
        match text.parse() {
            Ok(saved) => self.load_game(saved),
            Err(SavedGameError::NotAGame | SavedGameError::TooLong) => {
                let board = Board::read(text, self.board.read().size());
                let board = board.map_err(|error| error.to_string())?;
                match links::link_in(text) {
                    Some(link) => {
                        links::open(self, board, &link)?;
                        self.show_loaded();
                    }
                    None => self.load_position(board),
                }
            }
            Err(error) => return Err(error.to_string()),
        }
        Ok(())
    }

    pub(super) fn load_file(self, file: File) {
        spawn_local(async move {
            let text = text_file::read(&file, SavedGame::MAX_TEXT as u32).await;
            let text = text.map_err(|error| error.to_string());
            if let Err(cause) = text.and_then(|text| untrack(|| self.load_text(&text))) {
                let name = file.name();
                let news = format!("“{name}” was not loaded. {cause}");
                self.positions.notices.warn(news);
            }
        });
    }
}

/// Plain text and tables are ours even when they are wrong, so that the player hears why.
pub fn claims_file(name: &str, start: &str) -> bool {
    let is_text = [".txt", ".csv", ".tsv"]
        .iter()
        .any(|ending| name.ends_with(ending));
    is_text || is_ours(start)
}

pub fn open_file(file: File) {
    expect_context::<Slide>().load_file(file);
}

/// Beside the board, any text is meant for it.
pub fn claims_text(text: &str) -> bool {
    let Slide { positions, .. } = expect_context();
    links::is_board_page(&positions.router.address()) || is_ours(text)
}

pub fn open_text(text: &str) {
    let slide: Slide = expect_context();
    if let Err(cause) = slide.load_text(text) {
        let news = format!("The pasted text was not loaded. {cause}");
        slide.positions.notices.warn(news);
    }
}

fn is_ours(text: &str) -> bool {
    !matches!(text.parse::<SavedGame>(), Err(SavedGameError::NotAGame))
        || text.parse::<Board>().is_ok()
}
