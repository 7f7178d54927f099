//! Lists the pictures that a visit may open on, for `web/first-paint.js` to draw one.

use crate::files;
use anyhow::Result;
use std::path::Path;

/// The tag that lists the clear pictures: those in a set, but for the classics.
pub fn tag(staging: &Path) -> Result<String> {
    let folder = staging.join("pictures");
    let credits = files::read_text(&folder.join("credits.md")).unwrap_or_default();
    let mut clear = clear_files(&credits);
    clear.retain(|file| folder.join(file).is_file());
    let escaped = |file: &&str| file.bytes().map(escape).collect::<String>();
    let content = Vec::from_iter(clear.iter().map(escaped)).join(" ");
    Ok(format!(
        r#"<meta name="tilework-pictures" content="{content}">"#
    ))
}

fn clear_files(credits: &str) -> Vec<&str> {
    let rows = credits.lines().filter_map(|row| {
        let mut cells = row.trim_start_matches(['|', ' ', '\t']).split('|');
        Some((cells.next()?.trim(), cells.nth(4)?.trim()))
    });
    rows.filter(|(_, set)| !matches!(*set, "" | "classics"))
        .map(|(file, _)| file)
        .collect()
}

fn escape(byte: u8) -> String {
    match byte.is_ascii_alphanumeric() || b"-._".contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_picture_in_a_set_other_than_the_classics_is_clear() {
        let credits = "| a.webp | A | Me | MIT | | animals |\n| b.webp | B | | | | classics |\n| c.webp | C | Me | MIT | here |";
        assert_eq!(clear_files(credits), ["a.webp"]);
    }
}
