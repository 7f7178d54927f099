//! Reading files and folders, with errors that name the path.

use anyhow::{Context, Result};
use std::{fs, path::Path};

/// Every file under `folder` but the hidden ones, as sorted relative paths joined by `/`.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| cannot_read(folder))? {
        let entry = entry?;
        let name = match entry.file_name().into_string() {
            Ok(name) if !name.starts_with('.') => name,
            _ => continue,
        };
        if entry.path().is_dir() {
            let inner = list(&entry.path())?;
            paths.extend(inner.iter().map(|path| format!("{name}/{path}")));
        } else {
            paths.push(name);
        }
    }
    paths.sort();
    Ok(paths)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| cannot_read(path))
}

/// The text as a browser sees it: without a byte-order mark, and with LF line ends.
pub fn read_text(path: &Path) -> Result<String> {
    let text = String::from_utf8(read(path)?).with_context(|| cannot_read(path))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}
