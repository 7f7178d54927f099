//! Lists the pictures in `public/pictures/`, so that adding one needs no change to code.

use std::{fs, io, path::Path};

const FOLDER: &str = "public/pictures";
const THUMBNAILS: &str = "thumbnails";
const EXTENSIONS: [&str; 8] = ["avif", "bmp", "gif", "jpeg", "jpg", "png", "svg", "webp"];

struct Picture {
    file: String,
    title: String,
    author: String,
    licence: String,
    set: String,
}

/// The list as Rust.
pub fn generate() -> io::Result<String> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let entries: String = pictures()?.iter().map(Picture::to_rust).collect();
    Ok(format!("&[\n{entries}]\n"))
}

/// The credited pictures in the order of their table, then the rest by name.
fn pictures() -> io::Result<Vec<Picture>> {
    let mut files = image_files()?;
    let credits = match fs::read(Path::new(FOLDER).join("credits.md")) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        other => other?,
    };
    let mut pictures: Vec<Picture> = String::from_utf8_lossy(&credits)
        .split(['\r', '\n'])
        .filter_map(|row| Picture::credited(row, &mut files))
        .collect();
    pictures.extend(files.into_iter().map(Picture::uncredited));
    Ok(pictures)
}

fn image_files() -> io::Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let entry = entry?;
        match entry.file_name().into_string() {
            Ok(name) if is_image(&name) && entry.path().is_file() => files.push(name),
            Ok(name) if ["credits.md", THUMBNAILS].contains(&&*name) || name.starts_with('.') => {}
            _ => println!(
                "cargo::warning={:?} is left out: a picture is a file with a UTF-8 name ending in {}",
                entry.path(),
                EXTENSIONS.join(", ")
            ),
        }
    }
    files.sort();
    Ok(files)
}

fn is_image(name: &str) -> bool {
    let extension = name.rsplit_once('.').map(|(_, end)| end.to_lowercase());
    !name.starts_with('.') && extension.is_some_and(|end| EXTENSIONS.contains(&end.as_str()))
}

impl Picture {
    /// Takes the file that a row of the credits table names out of `files`.
    fn credited(row: &str, files: &mut Vec<String>) -> Option<Self> {
        let row = row.trim_start_matches(['\u{feff}', '|', ' ', '\t']);
        let mut cells = row.split('|').map(str::trim);
        let name = cells.next()?;
        let index = files.iter().position(|file| file == name)?;
        let mut picture = Self::uncredited(files.remove(index));
        for field in [
            &mut picture.title,
            &mut picture.author,
            &mut picture.licence,
            // The source is for readers of the table.
            &mut String::new(),
            &mut picture.set,
        ] {
            if let Some(cell) = cells.next().filter(|cell| !cell.is_empty()) {
                cell.clone_into(field);
            }
        }
        Some(picture)
    }

    /// `old_harbour.jpg` is titled "Old harbour".
    fn uncredited(file: String) -> Self {
        let stem = file.rsplit_once('.').map_or("", |(stem, _)| stem);
        let words = stem.replace(['-', '_'], " ");
        let mut letters = words.trim().chars();
        let title = match letters.next() {
            Some(first) => first.to_uppercase().chain(letters).collect(),
            None => file.clone(),
        };
        Self {
            file,
            title,
            author: String::new(),
            licence: String::new(),
            set: String::new(),
        }
    }

    fn to_rust(&self) -> String {
        let Self {
            file,
            title,
            author,
            licence,
            set,
        } = self;
        let has_thumbnail = Path::new(FOLDER).join(THUMBNAILS).join(file).is_file();
        let escaped = percent_encode(file);
        format!(
            "BuiltIn {{ file: {file:?}, escaped: {escaped:?}, has_thumbnail: {has_thumbnail}, title: {title:?}, author: {author:?}, licence: {licence:?}, set: {set:?} }},\n"
        )
    }
}

/// Leaves nothing that has a meaning in a URL or inside CSS's `url("")`.
fn percent_encode(name: &str) -> String {
    name.bytes()
        .map(|byte| match byte {
            b'-' | b'.' | b'_' => char::from(byte).to_string(),
            _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
            _ => format!("%{byte:02X}"),
        })
        .collect()
}
