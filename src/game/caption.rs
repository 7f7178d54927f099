//! The title and the winning message of a puzzle that is sent or embedded.

use leptos::prelude::*;

use crate::{route::Query, text::t, ui::TextField};

const MAX_TITLE_CHARS: usize = 60;
const MAX_MESSAGE_CHARS: usize = 200;

/// Either may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Caption {
    pub title: String,
    pub message: String,
}

impl Caption {
    pub fn read(link: &Query) -> Result<Self, String> {
        let text = |name, limit| match link.get(name).unwrap_or_default().trim() {
            text if text.chars().count() > limit => Err(t!("link.too-long", name, limit)),
            text => Ok(text.to_owned()),
        };
        Ok(Self {
            title: text("title", MAX_TITLE_CHARS)?,
            message: text("message", MAX_MESSAGE_CHARS)?,
        })
    }

    pub fn add_to(&self, link: Query) -> Query {
        let text = |text: &str| Some(text.trim().to_owned()).filter(|it| !it.is_empty());
        link.with_some("title", text(&self.title))
            .with_some("message", text(&self.message))
    }
}

#[component]
pub fn CaptionFields(caption: RwSignal<Caption>) -> impl IntoView {
    view! {
        <TextField
            label=t!("caption.message")
            max_chars=MAX_MESSAGE_CHARS
            value=caption.get_untracked().message
            on_input=move |text| caption.write().message = text
            wraps=true
        />
        <TextField
            label=t!("caption.title")
            max_chars=MAX_TITLE_CHARS
            value=caption.get_untracked().title
            on_input=move |text| caption.write().title = text
        />
    }
}
