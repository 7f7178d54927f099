//! What an embedding link says of either puzzle.

use crate::{
    game::caption::Caption,
    route::Query,
    text::t,
    ui::{Choice, Theme},
};

#[derive(Clone, PartialEq)]
pub struct EmbedOptions {
    pub caption: Caption,
    /// `web/first-paint.js` applies it.
    pub theme: Theme,
    /// `web/language.js` applies it. Empty for the visitor's own.
    pub language: String,
    pub has_hints: bool,
}

impl EmbedOptions {
    pub fn read(link: &Query) -> Result<Self, String> {
        let theme = link.get("theme").unwrap_or("system").to_ascii_lowercase();
        Ok(Self {
            caption: Caption::read(link)?,
            theme: Theme::from_code(&theme).ok_or_else(|| t!("link.damaged", name = "theme"))?,
            language: link.get("lang").unwrap_or_default().to_owned(),
            has_hints: switch_in(link, "hints")?.unwrap_or(false),
        })
    }

    pub(super) fn add_to(&self, link: Query) -> Query {
        let theme = (self.theme != Theme::System).then(|| self.theme.code().to_owned());
        self.caption
            .add_to(link)
            .with_some("theme", theme)
            .with_some(
                "lang",
                Some(self.language.clone()).filter(|it| !it.is_empty()),
            )
            .with_some("hints", self.has_hints.then(|| "1".to_owned()))
    }
}

/// A parameter that is on or off, in any of the ways that a person would write that.
pub fn switch_in(link: &Query, name: &str) -> Result<Option<bool>, String> {
    let read = |value: &str| match value.to_ascii_lowercase().as_str() {
        "" | "1" | "on" | "true" | "yes" => Ok(true),
        "0" | "off" | "false" | "no" => Ok(false),
        _ => Err(t!("link.damaged", name)),
    };
    link.get(name).map(read).transpose()
}
