//! Puts the catalogue's words into the files that are read before the app runs.

use crate::files;
use anyhow::{Context, Result};
use std::{collections::BTreeMap, fs, path::Path};

const CATALOGUE: &str = "locales/en.json";
const MANIFEST: &str = "manifest.webmanifest";

type Messages = BTreeMap<String, String>;

/// Fills in the manifest in `staging`, and returns the page filled in.
pub fn apply(source: &Path, staging: &Path, page: &str) -> Result<String> {
    let messages = serde_json::from_str(&files::read_text(&source.join(CATALOGUE))?)?;
    let manifest = files::read_text(&staging.join(MANIFEST))?;
    fs::write(
        staging.join(MANIFEST),
        fill(&manifest, &messages, escape_json)?,
    )?;
    fill(page, &messages, escape_html)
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
                    .with_context(|| format!("{CATALOGUE} lacks {id}"))?;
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
