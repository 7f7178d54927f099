//! Puts the catalogue's words into the files that are read before the app runs.

use crate::files;
use anyhow::{Context, Result};
use std::{collections::BTreeMap, fs, path::Path};

const MANIFEST: &str = "manifest.webmanifest";

pub type Messages = BTreeMap<String, String>;

/// The catalogue of the language with this code.
pub fn read(source: &Path, code: &str) -> Result<Messages> {
    let file = format!("locales/{code}.json");
    let text = files::read_text(&source.join(&file))?;
    serde_json::from_str(text.trim_start_matches('\u{feff}')).context(file)
}

/// Fills in the manifest in `staging`, and returns the page filled in.
pub fn apply(staging: &Path, page: &str, english: &Messages) -> Result<String> {
    let manifest = files::read_text(&staging.join(MANIFEST))?;
    fs::write(
        staging.join(MANIFEST),
        fill(&manifest, english, escape_json)?,
    )?;
    fill(&numbered(page, english), english, escape_html)
}

/// Gives each element that holds a message its place in the catalogue, for `web/language.js`.
fn numbered(page: &str, english: &Messages) -> String {
    let ids = english.keys().enumerate();
    ids.fold(page.to_owned(), |page, (place, id)| {
        let content = format!(">{{{{{id}}}}}<");
        page.replace(&content, &format!(r#" data-message="{place}"{content}"#))
    })
}

/// Replaces each `{{message.id}}`. Other double braces, such as Trunk's, have no dot and stay.
fn fill(text: &str, messages: &Messages, escape: fn(&str) -> String) -> Result<String> {
    let is_id =
        |id: &str| id.contains('.') && id.bytes().all(|it| matches!(it, b'a'..=b'z' | b'.' | b'-'));
    let mut pieces = text.split("{{");
    let mut filled = pieces.next().unwrap_or("").to_owned();
    for piece in pieces {
        match piece.split_once("}}").filter(|(id, _)| is_id(id)) {
            Some((id, rest)) => {
                let words = messages
                    .get(id)
                    .with_context(|| format!("locales/en.json lacks {id}"))?;
                filled += &(escape(words) + rest);
            }
            None => filled += &format!("{{{{{piece}"),
        }
    }
    Ok(filled)
}

pub fn escape_html(words: &str) -> String {
    words
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('"', "&quot;")
}

fn escape_json(words: &str) -> String {
    let quoted = serde_json::Value::from(words).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_stay_text_and_a_missing_message_stops_the_build() {
        let messages = Messages::from([("a.b".to_owned(), "<\"&".to_owned())]);
        let page = fill("{{a.b}} {{__TRUNK_ADDRESS__}}", &messages, escape_html);
        assert_eq!(page.unwrap(), "&lt;&quot;&amp; {{__TRUNK_ADDRESS__}}");
        assert_eq!(fill("{{a.b}}", &messages, escape_json).unwrap(), r#"<\"&"#);
        assert!(fill("{{a.c}}", &messages, escape_html).is_err());
    }
}
