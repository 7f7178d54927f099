//! Turns each translation in `locales/` into a script that `web/language.js` fetches.

use crate::{
    digest, files,
    messages::{self, Messages, escape_html},
};
use anyhow::Result;
use serde_json::json;
use std::{fs, path::Path};

const FOLDER: &str = "locales";
/// Without script there is no telling the reader's language.
const NO_SCRIPT_MARKER: &str = "<!-- The build adds that title in every other language here. -->";

/// Writes the scripts into `staging`. Returns the page, and the tag that lists the languages.
pub fn apply(
    source: &Path,
    staging: &Path,
    page: &str,
    english: &Messages,
) -> Result<(String, String)> {
    let (mut list, mut titles) = (vec![entry("en", english, None)], String::new());
    let mut translations = Vec::new();
    for file in files::list(&source.join(FOLDER))? {
        if let Some(code) = file.strip_suffix(".json").filter(|&code| code != "en") {
            translations.push((code.to_owned(), messages::read(source, code)?));
        }
    }
    let folder = format!(
        "{FOLDER}-{}",
        digest::short(json!((english, &translations)).to_string())
    );
    fs::create_dir_all(staging.join(&folder))?;
    for (code, translation) in &translations {
        let address = format!("{folder}/{code}.js");
        fs::write(staging.join(&address), script(code, translation, english))?;
        list.push(entry(code, translation, Some(address)));
        if let Some(title) = translation.get("boot.no-script.title") {
            let (code, title) = (escape_html(code), escape_html(title));
            titles += &format!(r#"<p lang="{code}" dir="auto">{title}</p>"#);
        }
    }
    let list = escape_html(&json!(list).to_string());
    let tag = format!(r#"<meta name="tilework-languages" content="{list}">"#);
    Ok((page.replace(NO_SCRIPT_MARKER, &titles), tag))
}

fn entry(code: &str, messages: &Messages, file: Option<String>) -> serde_json::Value {
    let or = |id, fallback| messages.get(id).map_or(fallback, String::as_str);
    let (name, direction) = (or("locale.name", code), or("locale.direction", "ltr"));
    json!({ "code": code, "name": name, "direction": direction, "file": file })
}

/// The patterns go by the place of their English ids, so that the ids stay out of the download.
fn script(code: &str, translation: &Messages, english: &Messages) -> String {
    let patterns = Vec::from_iter(english.keys().map(|id| translation.get(id)));
    format!("tileworkCatalogues[{}]={};\n", json!(code), json!(patterns))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_message_keeps_its_place_and_an_unknown_one_has_none() {
        let of = |ids: [&str; 2]| Messages::from(ids.map(|id| (id.to_owned(), id.to_uppercase())));
        let written = script("xx", &of(["b", "z"]), &of(["a", "b"]));
        assert_eq!(written, "tileworkCatalogues[\"xx\"]=[null,\"B\"];\n");
    }
}
