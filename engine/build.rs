//! Lists the level files for Paint's catalogue, so that adding a level is adding a file.
//!
//! `levels/3-walls/02-long-way.txt` is the level `long-way` in the chapter "Walls", and
//! `02-long-way.challenge.txt` would make it an optional challenge.

use std::{
    env,
    error::Error,
    fs, io,
    path::{Path, PathBuf},
};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=levels");
    let mut chapters = Vec::new();
    for (folder, slug) in numbered(Path::new("levels"))? {
        let mut levels = Vec::new();
        for (file, slug) in numbered(&folder)? {
            let id = slug.strip_suffix(".challenge").unwrap_or(&slug);
            let text = without_comments(&fs::read_to_string(file)?);
            levels.push(format!("({id:?}, {}, {text:?})", id != slug));
        }
        let mut title = slug.replace('-', " ");
        if let Some(initial) = title.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        chapters.push(format!("({title:?}, &[{}])", levels.join(",")));
    }
    let list = Path::new(&env::var("OUT_DIR")?).join("levels.rs");
    Ok(fs::write(list, format!("&[{}]", chapters.join(",")))?)
}

/// The text less its comments and empty lines, which would only add to the download.
fn without_comments(text: &str) -> String {
    let lines = text.lines().map(|line| before_comment(line).trim_end());
    let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
    lines.join("\n")
}

/// The line up to its first `//` outside quotation marks.
fn before_comment(line: &str) -> &str {
    let (mut is_quoted, mut letters) = (false, line.char_indices());
    while let Some((at, letter)) = letters.next() {
        match letter {
            '"' => is_quoted = !is_quoted,
            '\\' if is_quoted => _ = letters.next(),
            '/' if !is_quoted && line[at..].starts_with("//") => return &line[..at],
            _ => {}
        }
    }
    line
}

/// The entries called `NUMBER-SLUG`, each with its slug, in the order of their numbers.
fn numbered(folder: &Path) -> io::Result<Vec<(PathBuf, String)>> {
    let split = |path: &Path| {
        let (number, slug) = path.file_stem()?.to_str()?.split_once('-')?;
        Some((number.parse::<u32>().ok()?, slug.to_owned()))
    };
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        entries.extend(split(&path).map(|(number, slug)| (number, path, slug)));
    }
    entries.sort();
    Ok(entries
        .into_iter()
        .map(|(_, path, slug)| (path, slug))
        .collect())
}
