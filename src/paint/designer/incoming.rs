//! Levels from files and from the clipboard. Each is read in full before it touches the work.

use leptos::prelude::*;
use tilework_engine::paint::{Draft, MAX_TEXT_BYTES};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::{Designer, state::Work};
use crate::{paint::route, platform::text_file};

impl Designer {
    pub(super) fn import(self, file: File) {
        spawn_local(async move {
            let text = text_file::read(&file, MAX_TEXT_BYTES as u32).await;
            let text = text.map_err(|error| error.to_string());
            if let Err(cause) = text.and_then(|text| untrack(|| self.import_text(&text))) {
                let news = format!("“{}” was not imported. {cause}", file.name());
                self.paint.notices.warn(news);
            }
        });
    }

    fn import_text(self, text: &str) -> Result<(), String> {
        let level = text.parse::<Draft>().map_err(|error| error.to_string())?;
        self.open(Work::new(level));
        self.save();
        self.paint.router.go(route::DESIGN);
        Ok(())
    }
}

pub fn claims_file(_name: &str, start: &str) -> bool {
    claims_text(start)
}

pub fn open_file(file: File) {
    expect_context::<Designer>().import(file);
}

/// Text with a level's header is ours even when the rest is wrong, so that the player hears why.
pub fn claims_text(text: &str) -> bool {
    !text.contains('\0') && text.split(['\n', '\r']).any(starts_with_header)
}

pub fn open_text(text: &str) {
    let designer: Designer = expect_context();
    if let Err(cause) = designer.import_text(text) {
        let news = format!("The pasted level was not imported. {cause}");
        designer.paint.notices.warn(news);
    }
}

fn starts_with_header(line: &str) -> bool {
    let parts = line.split(|letter: char| letter.is_whitespace() || ",;|/".contains(letter));
    let mut words = parts.filter(|word| !word.is_empty());
    let mut is_number = || {
        words
            .next()
            .is_some_and(|word| word.parse::<usize>().is_ok())
    };
    let is_colour = |word| format!("1 1 {word}").parse::<Draft>().is_ok();
    is_number() && is_number() && words.next().is_some_and(is_colour)
}
