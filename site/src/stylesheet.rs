//! Joins the files of `style/` into one stylesheet.

use crate::{compact, digest, files};
use anyhow::Result;
use std::{fs, path::Path};

/// Writes the stylesheet into `staging`, and returns the tag that links it.
pub fn write(folder: &Path, staging: &Path) -> Result<String> {
    let mut css = String::new();
    for path in in_cascade_order(files::list(folder)?) {
        css += &compact::without_remarks(&files::read_text(&folder.join(&path))?);
    }
    let name = format!("style-{}.css", digest::short(&css));
    fs::write(staging.join(&name), css)?;
    Ok(format!(r#"<link rel="stylesheet" href="./{name}">"#))
}

fn in_cascade_order(mut paths: Vec<String>) -> Vec<String> {
    paths.retain(|path| path.ends_with(".css"));
    paths.sort_by_key(|path| (!path.starts_with("base/"), path.clone()));
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn base_comes_first_then_path_order() {
        let paths = ["slide/a.css", "about.css", "notes.md", "base/z.css"].map(String::from);
        assert_eq!(
            in_cascade_order(paths.into()),
            ["base/z.css", "about.css", "slide/a.css"]
        );
    }
}
