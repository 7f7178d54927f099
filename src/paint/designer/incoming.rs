//! Levels from files and from the clipboard. Each is read in full before it touches the work.

use tilework_engine::paint::{Draft, MAX_TEXT_BYTES};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::{state::Designer, work::Work};
use crate::{
    data::saved_items,
    platform::text_file,
    route::Route,
    text::{Words, t},
};

impl Designer {
    pub fn import(self, file: File) {
        spawn_local(async move {
            let text = text_file::read(&file, MAX_TEXT_BYTES as u32).await;
            let text = text.map_err(|error| error.words());
            if let Err(cause) = text.and_then(|text| self.import_text(&text)) {
                self.services.notices.warn(t!(
                    "designer.file-not-imported",
                    name = file.name(),
                    cause
                ));
            }
        });
    }

    pub fn import_pasted(self, text: &str) {
        if let Err(cause) = self.import_text(text) {
            self.services
                .notices
                .warn(t!("designer.paste-not-imported", cause));
        }
    }

    fn import_text(self, text: &str) -> Result<(), String> {
        let mut level = text.parse::<Draft>().map_err(|error| error.words())?;
        // Anybody can write any par, and the solver finds the true one.
        level.set_par(None);
        spawn_local(async move {
            let mut work = Work::new(level);
            if let Some(key) = saved_items::store(&work.to_save(), self.services.notices).await {
                (work.key, work.unsaved) = (key, false);
            }
            self.open(work).await;
            self.services.router.go(Route::PaintDesigner);
        });
        Ok(())
    }
}

/// Text with a level's header is ours even when the rest is wrong, so that the player hears why.
pub fn claims_text(text: &str) -> bool {
    !text.contains('\0') && text.split(['\n', '\r']).any(starts_with_header)
}

fn starts_with_header(line: &str) -> bool {
    let parts = line.split(|letter: char| letter.is_whitespace() || ",;|/".contains(letter));
    let mut words = parts.filter(|word| !word.is_empty());
    let mut is_number = || {
        words
            .next()
            .is_some_and(|word| word.parse::<usize>().is_ok())
    };
    let is_colour = |word: &str| {
        // The first test spares a table of numbers the second, which is slow.
        !word.starts_with(char::is_numeric) && format!("1 1 {word}").parse::<Draft>().is_ok()
    };
    is_number() && is_number() && words.next().is_some_and(is_colour)
}
