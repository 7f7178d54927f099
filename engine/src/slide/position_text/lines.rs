//! The lines of a text, and which of them are the board and which are written around it.

use super::row::{Row, Word};
use crate::slide::{Size, SizeError};

pub(super) struct Line<'a> {
    /// What stands before a colon, as in `Position: …` and `4x4:…`.
    label: &'a str,
    pub text: &'a str,
    pub rows: Vec<Row<'a>>,
}

/// The text with one spelling for each kind of space, line end, row end, digit and frame.
pub(super) fn plain(text: &str) -> String {
    let has_brackets = text.contains([']', ')', '}']);
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        // Full-width forms, as an East Asian keyboard types them.
        let letter = match letter {
            '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
            _ => letter,
        };
        plain.push(match letter {
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\0' | '\u{1a}' => continue,
            '[' | '(' | '{' => continue,
            // In `[1,2],[3,0]` the comma between rows starts no cell.
            ',' if has_brackets && plain.ends_with('/') => continue,
            '\\' | ']' | ')' | '}' => '/',
            '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '\t' => '\t',
            '│' | '┃' | '║' => '|',
            '\u{2500}'..='\u{257f}' | '\u{2010}'..='\u{2015}' | '−' => '-',
            _ if letter.is_whitespace() => ' ',
            _ => letter,
        });
    }
    plain
}

/// The lines that have something on them.
pub(super) fn split(text: &str) -> Vec<Line<'_>> {
    let is_rule =
        |line: &str| line.trim().len() >= 3 && line.chars().all(|mark| "-=+|:` ".contains(mark));
    let lines = text.split('\n').filter(|line| !is_rule(line));
    let has_words = |line: &Line| !line.rows.is_empty();
    lines.map(Line::new).filter(has_words).collect()
}

impl<'a> Line<'a> {
    fn new(line: &'a str) -> Self {
        let (label, text) = line.rsplit_once(':').unwrap_or(("", line));
        let rows = Row::all_in(text);
        Self { label, text, rows }
    }

    pub fn words(&self) -> impl Iterator<Item = &Word<'a>> {
        self.rows.iter().flat_map(|row| &row.words)
    }

    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        self.words().filter_map(|word| word.number)
    }

    /// One number after a label, as in `Moves: 52`, is a remark and not a row.
    pub fn is_all_cells(&self) -> bool {
        self.words().all(|word| word.number.is_some())
            && (self.label.is_empty() || self.words().count() > 1)
    }

    /// Whether it has a Tatham ID such as `4x4#123`.
    pub fn is_seed(&self) -> bool {
        self.words().any(|word| {
            let before = word.text.rsplit_once('#').or(word.text.split_once("%23"));
            before.is_some_and(|(before, _)| size_ending(before).is_some())
        })
    }

    /// The size that it starts with, if it is a Tatham ID.
    pub fn stated_size(&self) -> Option<Result<Size, SizeError>> {
        size_ending(self.label)
    }
}

/// `4x3` at the end of the text, or a lone `4` that is all of it.
fn size_ending(text: &str) -> Option<Result<Size, SizeError>> {
    let text = text.trim().trim_start_matches(['"', '\'']);
    if let Ok(side) = text.parse() {
        return Some(Size::new(side, side));
    }
    let size = text
        .parse()
        .or_else(|_| text.rsplit([' ', '#']).next().unwrap_or("").parse());
    Some(size).filter(|size| !matches!(size, Err(SizeError::Unreadable(_))))
}

/// The lines from the first row to the last.
pub(super) fn without_titles<'a, 'b>(lines: &'a [Line<'b>]) -> &'a [Line<'b>] {
    let body = span(lines, &Line::is_all_cells);
    if body.is_empty() {
        // The slip is then reported from the lines that look most like rows.
        return span(lines, &|line| {
            2 * line.numbers().count() > line.words().count().max(2)
        });
    }
    // A first or last row with a slip in it must not pass for a title, or the rest might be read
    // as a smaller board. What gives it away is that it has the numbers that the rest lacks.
    let spare = Spare::beside(body, lines.len() - body.len());
    let numbers = || body.iter().flat_map(Line::numbers);
    let lacks_rows = numbers().max() > Some(numbers().count() + 1);
    span(lines, &|line| {
        let (fitting, words) = (spare.count_in(line), line.words().count());
        let is_prose = fitting < 2 && line.words().any(|word| word.text.len() > 3);
        line.is_all_cells()
            || (2 * fitting >= words.max(spare.width.min(4)) && !is_prose)
            || (fitting > 0 && lacks_rows)
    })
}

fn span<'a, 'b>(lines: &'a [Line<'b>], is_row: &dyn Fn(&Line<'b>) -> bool) -> &'a [Line<'b>] {
    let ends = lines
        .iter()
        .position(is_row)
        .zip(lines.iter().rposition(is_row));
    ends.map_or(&[], |(first, last)| &lines[first..=last])
}

/// The numbers that some rows lack, and that more rows of the same board could hold.
pub(super) struct Spare {
    is_spare: Vec<bool>,
    pub width: usize,
}

impl Spare {
    pub fn beside(lines: &[Line], more_rows: usize) -> Self {
        let longest = *Size::SIDES.end();
        let rows = lines.iter().flat_map(|line| &line.rows);
        let width = rows.clone().map(|row| row.words.len()).max().unwrap_or(0);
        let height = (rows.count() + more_rows).min(longest);
        let mut is_spare = vec![true; width.min(longest) * height + 1];
        for number in lines.iter().flat_map(Line::numbers) {
            if let Some(is_spare) = is_spare.get_mut(number) {
                *is_spare = false;
            }
        }
        Self { is_spare, width }
    }

    pub fn count_in(&self, line: &Line) -> usize {
        let is_spare = |&number: &usize| self.is_spare.get(number) == Some(&true);
        line.numbers().filter(is_spare).count()
    }
}
