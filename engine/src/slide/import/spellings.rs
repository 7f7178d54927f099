//! Positions that the plain reader can't take as they stand. Each form spells them again for it.

use std::borrow::Borrow;

use super::{MAX_READINGS, lines};
use crate::slide::{PositionError, Size, position_text::Grid};

/// Gives the texts of the positions that it sees. One that is no position counts for nothing.
type Form = fn(&str) -> Vec<String>;

const FORMS: [Form; 6] = [
    in_code,
    one_to_a_line,
    stacked,
    run_together,
    labelled_table,
    indexed,
];
/// No form needs more of a text than this, and so none is slow on a long one.
const MAX_LINES: usize = 400;

/// At least one, from the first form that finds any.
pub(super) fn grids(text: &str) -> Result<Vec<Grid>, PositionError> {
    let first_error = match Grid::read(text) {
        Ok(grid) => return Ok(vec![grid]),
        Err(error) => error,
    };
    if text.contains("#/") || first_error == PositionError::Seed {
        return Err(first_error);
    }
    let bare = Vec::from_iter(lines(text).map(without_comment).take(MAX_LINES + 1)).join("\n");
    if lines(&bare).count() > MAX_LINES {
        return Err(first_error);
    }
    let error = match Grid::read(&bare) {
        Ok(grid) => return Ok(vec![grid]),
        Err(error) => error,
    };
    let read = |form: &Form| {
        let texts = form(&bare);
        let grids = texts.iter().filter_map(|text| Grid::read(text).ok());
        Vec::from_iter(grids.take(MAX_READINGS + 1))
    };
    let found = FORMS.iter().map(read).find(|grids| !grids.is_empty());
    // Trimming a line's ends may have hidden a blank gap, which the first error would name.
    let error = if text.contains(['#', '/']) {
        error
    } else {
        first_error
    };
    found.ok_or_else(|| too_large(&bare).unwrap_or(error))
}

fn without_comment(line: &str) -> &str {
    let starts = ["#", "// "].into_iter().filter_map(|mark| line.find(mark));
    &line[..starts.min().unwrap_or(line.len())]
}

fn words(line: &str) -> Vec<&str> {
    let words = line.split(|letter: char| letter.is_whitespace() || ",;|\"".contains(letter));
    words.filter(|word| !word.is_empty()).collect()
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|digit| digit.is_ascii_digit())
}

/// The lines that are two or more numbers and nothing else.
fn number_rows(text: &str) -> Vec<Vec<&str>> {
    let rows = lines(text).map(words);
    rows.filter(|row| row.len() > 1 && row.iter().all(|word| is_number(word)))
        .collect()
}

fn text_of<Word: Borrow<str>>(rows: &[impl AsRef<[Word]>]) -> String {
    Vec::from_iter(rows.iter().map(|row| row.as_ref().join(" "))).join("\n")
}

/// `board = np.array([[-1, 1], [3, 2]], dtype=int8)`, where -1 is the gap.
fn in_code(text: &str) -> Vec<String> {
    let text = text.replace("-1", "0");
    let inside = [('[', ']'), ('{', '}'), ('(', ')')]
        .into_iter()
        .filter_map(|(open, close)| text.get(text.find(open)?..=text.rfind(close)?));
    let found = inside
        .chain([&text[..]])
        .find(|text| Grid::read(text).is_ok());
    found.map(str::to_owned).into_iter().collect()
}

/// Whole positions among other fields, as in slidysim's lists of solves.
fn one_to_a_line(text: &str) -> Vec<String> {
    let has_rows = |word: &&str| word.contains(['/', '\\']);
    let is_cell = |word: &&str| word.split(['/', '\\']).all(is_number);
    let position = |line| {
        let words = words(line);
        let run = words
            .split(|word| !is_cell(word))
            .find(|run| run.iter().any(has_rows) || run.len() >= 9);
        run.map(|run| run.join(" "))
    };
    // A date has slashes too.
    let is_board = |run: &String| run.contains(' ');
    match Vec::from_iter(lines(text).filter_map(position).filter(is_board)) {
        one if one.len() == 1 => one,
        several => all_or_none(several),
    }
}

/// Square boards, one under another.
fn stacked(text: &str) -> Vec<String> {
    let rows = number_rows(text);
    let side = rows.first().map_or(1, Vec::len);
    let boards = Vec::from_iter(rows.chunks(side).map(text_of));
    all_or_none(boards)
}

/// A slip in one of several boards must not pass in silence.
fn all_or_none(boards: Vec<String>) -> Vec<String> {
    let is_sound = boards.len() > 1 && boards.iter().all(|text| Grid::read(text).is_ok());
    if is_sound { boards } else { Vec::new() }
}

/// A digit to a cell: `123408657`, `123/408/657`, or in hexadecimal `0x512760439af8decb`.
fn run_together(text: &str) -> Vec<String> {
    let cell = |letter: char| match letter {
        '_' | '-' | '.' | 'x' | 'X' | '*' => Some("0".to_owned()),
        _ => letter.to_digit(16).map(|number| number.to_string()),
    };
    let row = |word: &str| {
        let digits = word
            .strip_prefix("0x")
            .or(word.strip_prefix("0X"))
            .unwrap_or(word);
        digits
            .chars()
            .map(cell)
            .collect::<Option<Vec<_>>>()
            .filter(|row| row.len() > 1)
    };
    let rows = |line: &str| {
        let line = line
            .rsplit([':', '='])
            .next()
            .unwrap_or(line)
            .replace(['/', '\\'], " ");
        words(&line)
            .into_iter()
            .map(row)
            .collect::<Option<Vec<_>>>()
    };
    let rows = Vec::from_iter(lines(text).filter_map(rows).flatten());
    let several = all_or_none(rows.iter().map(|row| row.join(" ")).collect());
    if several.is_empty() {
        vec![text_of(&rows)]
    } else {
        several
    }
}

/// A table whose rows, and perhaps whose columns, are labelled.
fn labelled_table(text: &str) -> Vec<String> {
    let rows = Vec::from_iter(lines(text).map(words).filter(|row| row.len() > 1));
    let width = rows.last().map_or(0, Vec::len);
    let unlabelled = |skipped| {
        Vec::from_iter(
            rows.iter()
                .skip(skipped)
                .filter(|row| row.len() == width)
                .map(|row| &row[1..]),
        )
    };
    // The heading of the columns may be as long as a row, or one shorter.
    let heading = rows.iter().position(|row| row.len() == width).unwrap_or(0);
    let texts = [heading, heading + 1].map(unlabelled);
    texts
        .iter()
        .filter(|rows| rows.len() > 1)
        .map(|rows| text_of(rows))
        .collect()
}

/// One line with a number before it or after it, as in lists of test positions.
fn indexed(text: &str) -> Vec<String> {
    let rows = number_rows(text);
    let lists = rows.iter().filter(|row| row.len() > 9);
    lists
        .flat_map(|row| [row[1..].join(" "), row[..row.len() - 1].join(" ")])
        .collect()
}

/// A board past the limit has numbers that no tile has, but its size is the cause.
fn too_large(text: &str) -> Option<PositionError> {
    let rows = number_rows(text);
    let cols = rows.last()?.len();
    let is_grid = rows.len() > 1 && rows.iter().all(|row| row.len() == cols);
    Size::new(cols, rows.len())
        .err()
        .filter(|_| is_grid)
        .map(Into::into)
}
