//! Joins the files of `style/` into one stylesheet.

use crate::{digest, files};
use anyhow::Result;
use std::{fs, path::Path};

/// Writes the stylesheet into `staging`, and returns the tag that links it.
pub fn write(folder: &Path, staging: &Path, release: bool) -> Result<String> {
    let mut css = String::new();
    for path in in_cascade_order(files::list(folder)?) {
        css += &format!("/* {path} */\n{}\n", files::read_text(&folder.join(&path))?);
    }
    if release {
        css = compact(&css);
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

/// Drops comments, and blank space where it can never carry meaning.
fn compact(css: &str) -> String {
    let mut output = String::new();
    let mut rest = css;
    // Whether a space may be needed after what was last written, and whether the source has one.
    let (mut open_ended, mut spaced) = (false, false);
    while !rest.is_empty() {
        let (piece, after) = rest.split_at(piece_length(rest));
        rest = after;
        if piece.starts_with("/*") {
            continue;
        }
        if piece.trim_ascii().is_empty() {
            spaced = true;
            continue;
        }
        let separator = matches!(piece, "{" | "}" | ";" | ",");
        if spaced && open_ended && !separator {
            output.push(' ');
        }
        output.push_str(piece);
        (open_ended, spaced) = (!separator, false);
    }
    output
}

/// The length of the comment, string, escape or single character that starts `css`.
fn piece_length(css: &str) -> usize {
    if let Some(comment) = css.strip_prefix("/*") {
        return comment.find("*/").map_or(css.len(), |end| end + 4);
    }
    let mut characters = css.chars();
    match characters.next() {
        Some('\\') => _ = characters.next(),
        Some(quote @ ('"' | '\'')) => {
            while let Some(character) = characters.next().filter(|&next| next != quote) {
                if character == '\\' {
                    characters.next();
                }
            }
        }
        _ => {}
    }
    css.len() - characters.as_str().len()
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

    #[test]
    fn comments_and_layout_go() {
        assert_eq!(
            compact("/* it's */\na,\nb {\n  top: 0; /* why */\n}\n"),
            "a,b{top: 0;}"
        );
    }

    #[test]
    fn meaningful_space_and_strings_stay() {
        for css in [
            "a :hover{width: calc(1px + 2px)}",
            r#"a{content: "é  /* \" */ ; "}"#,
            r".a\, b{content: '\\'}",
        ] {
            assert_eq!(compact(css), css);
        }
    }
}
