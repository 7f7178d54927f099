//! Joins the files of `style/`: those that the first paint needs go into the page, and the rest into
//! one stylesheet.

use crate::{compact, digest, files};
use anyhow::Result;
use std::{fs, path::Path};

/// What the outline in `index.html` is drawn by.
const FIRST_PAINT: [&str; 6] = [
    "base/",
    "boot.css",
    "slide/board.css",
    "slide/classic.css",
    "ui/button.css",
    "ui/counters.css",
];

/// Writes the stylesheet into `staging`. Returns the tag that holds the first styles, and the tag
/// that links the rest.
pub fn write(folder: &Path, staging: &Path) -> Result<(String, String)> {
    let (mut first, mut rest) = (String::new(), String::new());
    for path in in_cascade_order(files::list(folder)?) {
        let css = compact::without_remarks(&files::read_text(&folder.join(&path))?);
        match FIRST_PAINT.iter().any(|start| path.starts_with(start)) {
            true => first += &css,
            false => rest += &css,
        }
    }
    let name = format!("style-{}.css", digest::short(&rest));
    fs::write(staging.join(&name), rest)?;
    Ok((
        format!("<style>{first}</style>"),
        format!(r#"<link rel="stylesheet" href="./{name}">"#),
    ))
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
