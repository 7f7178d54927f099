//! Lists the level files for Paint's catalogue, so that adding a level is adding a file.
//!
//! `levels/3-walls/02-long-way.txt` is the level `long-way` in the chapter "Walls".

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
        for (file, id) in numbered(&folder)? {
            levels.push(format!("({id:?}, {:?})", fs::read_to_string(file)?));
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
