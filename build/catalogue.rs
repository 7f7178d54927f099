//! Checks the English messages, and lists them for `src/text/catalogue.rs`.

use std::{
    collections::{BTreeMap, BTreeSet},
    error::Error,
    fs,
};

use crate::pattern::{self, Part};

const FILE: &str = "locales/en.json";

/// The tables as Rust.
pub fn generate() -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FILE}");
    let json = fs::read_to_string(FILE)?;
    let messages: BTreeMap<String, String> =
        serde_json::from_str(json.trim_start_matches('\u{feff}'))
            .map_err(|error| format!("{FILE}: {error}"))?;

    let mut rust = "pub(super) const MESSAGES: &[Entry] = &[\n".to_owned();
    for (id, pattern) in &messages {
        let mut names = BTreeSet::new();
        check(pattern, &mut names).map_err(|fault| format!("{FILE}: {id} {fault}"))?;
        rust += &format!("({id:?}, {pattern:?}, &{:?}),\n", Vec::from_iter(names));
    }
    rust += "];\n";
    // These are looked up while the app runs, by the ids of levels and the names of files.
    for (table, prefix) in [("LEVELS", "level."), ("PICTURES", "picture.")] {
        rust += &format!("pub(super) const {table}: &[(&str, Message)] = &[\n");
        for (place, (id, english)) in messages.iter().enumerate() {
            if let Some(id) = id.strip_prefix(prefix) {
                rust += &format!("({id:?}, Message {{ place: {place}, english: {english:?} }}),\n");
            }
        }
        rust += "];\n";
    }
    Ok(rust)
}

/// Gathers the names of the placeholders.
fn check<'a>(pattern: &'a str, names: &mut BTreeSet<&'a str>) -> Result<(), &'static str> {
    for part in pattern::parts(pattern) {
        match part {
            Part::Text(text) if text.contains(['{', '}']) => return Err("has a stray brace"),
            Part::Text(_) => {}
            Part::Placeholder {
                name,
                kind: "" | "number",
                branches: "",
            } => _ = names.insert(name),
            Part::Placeholder {
                name,
                kind: "plural" | "select",
                branches,
            } => {
                names.insert(name);
                if pattern::branches(branches).all(|(selector, _)| selector != "other") {
                    return Err("has no branch for `other`");
                }
                pattern::branches(branches).try_for_each(|(_, branch)| check(branch, names))?;
            }
            Part::Placeholder { .. } => return Err("has a kind of placeholder that is not read"),
        }
    }
    Ok(())
}
