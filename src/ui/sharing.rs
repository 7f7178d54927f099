//! Copying and sharing, with a word on how it went.

use leptos::task::spawn_local;

use super::notices::Notices;
use crate::{platform::share, text::t};

impl Notices {
    /// Copies the text, and then says `done`. Where the browser refuses, the text is shown instead.
    pub fn copy(self, text: String, done: String) {
        spawn_local(async move {
            match share::copy(&text).await {
                true => self.tell(done),
                false => self.warn(t!("copy.refused", text)),
            }
        });
    }

    /// Opens the system's share sheet, or copies where there is none. The text may be empty.
    pub fn share(self, text: String, link: String, copied: String) {
        spawn_local(async move {
            if !share::open_sheet(&text, &link).await {
                self.copy(format!("{text}\n{link}").trim_start().to_owned(), copied);
            }
        });
    }
}
