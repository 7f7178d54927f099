//! Tells the service worker which files make up this build.

use crate::{digest, files};
use anyhow::Result;
use std::{fs, path::Path};

const SCRIPT: &str = "service-worker.js";
/// The site's owner may change the last two.
const LEFT_OUT: [&str; 3] = [SCRIPT, "card.jpg", "pictures.txt"];

/// A name for the build in `staging` that changes whenever a file or the policy does.
pub fn build_id(staging: &Path, policy: &str) -> Result<String> {
    let table = file_table(staging, &files::list(staging)?)?;
    Ok(digest::short(table + policy))
}

/// Must come last, since it records the hash of every other file.
pub fn stamp(staging: &Path, id: &str) -> Result<()> {
    let mut paths = files::list(staging)?;
    // Some hosts turn Markdown into HTML, and one missing file would stop the install.
    paths.retain(|path| !path.ends_with(".md") && !LEFT_OUT.contains(&path.as_str()));
    let table = file_table(staging, &paths)?;
    let script = files::read_text(&staging.join(SCRIPT))?;
    let stamped = format!("const BUILD = {{\"id\":\"{id}\",\"files\":{table}}};\n{script}");
    Ok(fs::write(staging.join(SCRIPT), stamped)?)
}

/// Pairs of path and hash, as JSON.
fn file_table(staging: &Path, paths: &[String]) -> Result<String> {
    let rows = paths
        .iter()
        .map(|path| Ok((path, digest::integrity(files::read(&staging.join(path))?))))
        .collect::<Result<Vec<_>>>()?;
    Ok(serde_json::to_string(&rows)?)
}
