//! The text of `pictures.txt`: a line for each picture, as `file | title | credit`.

use crate::{pictures::import::PICTURE_ENDINGS, text::t};

const MAX_BYTES: usize = 64 << 10;
const MAX_PICTURES: usize = 200;
const SEPARATORS: [char; 4] = ['|', '\t', ';', ','];

/// The title and the credit may be empty.
#[derive(Debug, PartialEq)]
pub struct Entry {
    pub file: String,
    pub title: String,
    pub credit: String,
}

/// The sound lines, and what is wrong with the others.
pub fn read(text: &str) -> (Vec<Entry>, Vec<String>) {
    if text.len() > MAX_BYTES {
        return (
            Vec::new(),
            vec![t!("file.over-kilobytes", limit = MAX_BYTES >> 10)],
        );
    }
    let (mut entries, mut faults) = (Vec::<Entry>::new(), Vec::new());
    let text = text.replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']).map(str::trim).zip(1_usize..);
    let is_content =
        |line: &str| !line.trim_matches(SEPARATORS).is_empty() && !line.starts_with('#');
    for (index, (content, line)) in lines.filter(|it| is_content(it.0)).enumerate() {
        match entry_in(content) {
            // A heading, such as a spreadsheet's, has no file's ending in it.
            None if index == 0 && !content.contains('.') => {}
            None => faults.push(t!("listed.no-file", line)),
            Some(Entry { file, .. }) if entries.len() == MAX_PICTURES => {
                faults.push(t!("listed.too-many", file, limit = MAX_PICTURES));
                break;
            }
            Some(entry) => match local_path(&entry.file) {
                Some(file) if entries.iter().any(|other| other.file == file) => {}
                Some(file) => entries.push(Entry { file, ..entry }),
                None => faults.push(t!("listed.not-local", file = entry.file)),
            },
        }
    }
    if entries.is_empty() && faults.is_empty() && text.lines().any(|it| is_content(it.trim())) {
        faults.push(t!("listed.none"));
    }
    (entries, faults)
}

/// The file's name ends where a picture's ending does, so it may hold any separator.
fn entry_in(line: &str) -> Option<Entry> {
    let is_cut = |&end: &usize| {
        let (file, rest) = line.split_at(end);
        let has = |ending: &&str| {
            file.get(end.saturating_sub(ending.len())..)
                .is_some_and(|it| it.eq_ignore_ascii_case(ending))
        };
        PICTURE_ENDINGS.iter().any(has)
            && !rest.starts_with(|it: char| it.is_alphanumeric() || it == '.')
    };
    let mut ends = line
        .char_indices()
        .map(|(at, letter)| at + letter.len_utf8());
    let (file, rest) = line.split_at(ends.find(is_cut)?);
    let rest = rest.trim_start_matches(['"', ' ']);
    let separator = rest.chars().next().filter(|it| SEPARATORS.contains(it));
    let rest = rest
        .strip_prefix(SEPARATORS)
        .unwrap_or(rest)
        .trim_start_matches(' ');
    let quoted = rest.strip_prefix('"').and_then(|it| it.split_once('"'));
    let (title, credit) = quoted
        .or_else(|| rest.split_once(separator?))
        .unwrap_or((rest, ""));
    let tidy = |cell: &str| {
        cell.trim_matches(|it| SEPARATORS.contains(&it) || "\" ".contains(it))
            .to_owned()
    };
    Some(Entry {
        file: tidy(file),
        title: tidy(title),
        credit: tidy(credit),
    })
}

/// A path that stays within the app's folder, with forward slashes.
pub fn local_path(path: &str) -> Option<String> {
    let path = path.replace('\\', "/");
    let path = path.strip_prefix("./").unwrap_or(&path);
    let is_plain = |part: &str| !matches!(part, "" | "." | "..") && !part.contains(':');
    path.split('/').all(is_plain).then(|| path.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_reads_alike_however_it_was_saved() {
        let entry = |file: &str, title: &str, credit: &str| Entry {
            file: file.into(),
            title: title.into(),
            credit: credit.into(),
        };
        let expected = [
            entry("a, b.JPG", "Sun, sea", "Año 3"),
            entry("class/c.png", "", ""),
        ];
        for text in [
            "a, b.JPG | Sun, sea | Año 3\nclass/c.png",
            "# Ours\r\n\r\n  a, b.JPG|Sun, sea|Año 3  \r\n.\\class\\c.png\r\nclass/c.png\r\n",
            "Our pictures\ra, b.JPG\tSun, sea\tAño 3\rclass/c.png\t\t",
            "File;Title;Credit\na, b.JPG;Sun, sea;Año 3\n;;\nclass/c.png;;",
            "\"a, b.JPG\",\"Sun, sea\",Año 3\nclass/c.png,,",
        ] {
            let (entries, faults) = read(text);
            assert_eq!(
                (&entries[..], faults),
                (&expected[..], Vec::new()),
                "{text}"
            );
        }
    }

    #[test]
    fn a_faulty_line_is_named_and_spares_the_others() {
        let (entries, faults) =
            read("notes.txt\na.png\n../b.png\nhttps://example.org/c.png\nd.pngx");
        assert_eq!(entries.len(), 1);
        let named = ["Line 1 ", "../b.png", "example.org", "Line 5 "];
        assert_eq!(faults.len(), named.len());
        assert!(
            faults
                .iter()
                .zip(named)
                .all(|(fault, name)| fault.contains(name))
        );
        assert_eq!(read("holiday").1.len(), 1);
    }
}
