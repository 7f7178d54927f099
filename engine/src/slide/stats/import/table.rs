//! The rows of a table whose columns have names.
//!
//! csTimer leaves a cell that merely starts with a quotation mark as it is. A strict reader would
//! swallow the rows after it, so here a cell is quoted only if it also ends as a quoted cell does.

use crate::text::trimmed;

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

pub(super) struct Row<'a> {
    names: &'a [String],
    cells: Vec<String>,
}

impl Row<'_> {
    /// The cell in the column of this name, which is in small letters; empty if there is none.
    pub fn get(&self, name: &str) -> &str {
        let column = self.names.iter().position(|it| it == name);
        column
            .and_then(|it| self.cells.get(it))
            .map_or("", |it| trimmed(it))
    }

    /// Whether it has text beyond the last column, as when a cell has lost its quotation marks.
    pub fn overflows(&self) -> bool {
        (self.cells.iter().skip(self.names.len())).any(|cell| !cell.trim().is_empty())
    }
}

/// Whether the line heads columns of all these names.
pub(super) fn has_columns(line: &str, wanted: &[&str]) -> bool {
    let has = |name: &&str| line.split(SEPARATORS).any(|it| plain(it) == *name);
    wanted.iter().all(has)
}

/// Reads each row below the first heading, and gives it the number of the line that it starts on.
pub(super) fn read<T>(
    text: &str,
    is_heading: fn(&str) -> bool,
    read_row: fn(&Row<'_>) -> T,
) -> impl Iterator<Item = (usize, T)> {
    let (mut rest, mut line) = (text, 1);
    let mut heading = "";
    while !rest.is_empty() && !is_heading(heading) {
        let end = rest.find(['\r', '\n']).unwrap_or(rest.len());
        (heading, rest, line) = (&rest[..end], after_line_end(&rest[end..]), line + 1);
    }
    let separator = heading
        .chars()
        .find(|it| SEPARATORS.contains(it))
        .unwrap_or(',');
    let names = Vec::from_iter(heading.split(separator).map(plain));
    std::iter::from_fn(move || {
        while !rest.is_empty() {
            let (start, cells) = (line, cut_row(&mut rest, separator));
            line += 1 + cells
                .iter()
                .map(|it| it.matches('\n').count())
                .sum::<usize>();
            let is_blank = cells.iter().all(|cell| trimmed(cell).is_empty());
            // Two tables may have been joined.
            if !is_blank && !cells.iter().map(|it| plain(it)).eq(names.iter().cloned()) {
                return Some((
                    start,
                    read_row(&Row {
                        names: &names,
                        cells,
                    }),
                ));
            }
        }
        None
    })
}

fn plain(name: &str) -> String {
    trimmed(trimmed(name).trim_matches('"')).to_ascii_lowercase()
}

fn after_line_end(text: &str) -> &str {
    let rest = text
        .strip_prefix("\r\n")
        .or_else(|| text.strip_prefix(['\r', '\n']));
    rest.unwrap_or(text)
}

fn cut_row(rest: &mut &str, separator: char) -> Vec<String> {
    let (ends, mut cells) = ([separator, '\r', '\n'], Vec::new());
    loop {
        let (cell, after) = quoted(rest, ends).unwrap_or_else(|| {
            let (cell, after) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
            (cell.to_owned(), after)
        });
        cells.push(cell);
        match after.strip_prefix(separator) {
            Some(next) => *rest = next,
            None => {
                *rest = after_line_end(after);
                return cells;
            }
        }
    }
}

/// The content of the quoted cell at the start of the text, and what follows it.
fn quoted(text: &str, ends: [char; 3]) -> Option<(String, &str)> {
    let (mut cell, mut rest) = (
        String::new(),
        text.trim_start_matches(' ').strip_prefix('"')?,
    );
    loop {
        let (part, after) = rest.split_once('"')?;
        cell += part;
        let Some(more) = after.strip_prefix('"') else {
            let after = after.trim_start_matches(' ');
            return (after.is_empty() || after.starts_with(ends)).then_some((cell, after));
        };
        cell.push('"');
        rest = more;
    }
}
