//! Copying and sharing, with a word on how it went.

use leptos::task::spawn_local;

use super::Notices;
use crate::platform::share;

impl Notices {
    /// Copies the text. Where the browser refuses, it is shown instead.
    pub fn copy(self, what: &'static str, text: String) {
        spawn_local(async move {
            match share::copy(&text).await {
                true => self.tell(format!("{what} copied.")),
                false => self.warn(format!(
                    "The browser did not allow copying. Here it is: {text}"
                )),
            }
        });
    }

    /// Opens the system's share sheet, or copies where there is none. The text may be empty.
    pub fn share(self, what: &'static str, text: String, link: String) {
        spawn_local(async move {
            if !share::open_sheet(&text, &link).await {
                self.copy(what, format!("{text}\n{link}").trim_start().to_owned());
            }
        });
    }
}
