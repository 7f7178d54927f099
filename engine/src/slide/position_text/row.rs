//! One row of a grid, cut into cells.

/// What people write for the gap, once or repeated.
const GAP_MARKS: [char; 9] = ['_', '-', '.', 'x', 'X', '×', '*', '·', '□'];
const GAP_WORDS: [&str; 6] = ["gap", "blank", "empty", "none", "null", "nan"];
const QUOTES: [char; 8] = ['"', '\'', '“', '”', '‘', '’', '`', '='];
const SEPARATORS: [char; 3] = [',', ';', '|'];

/// A cell with something written in it.
pub(super) struct Word<'a> {
    pub text: &'a str,
    /// 0 for the gap, however it is written; `None` if the word is no cell at all.
    pub number: Option<usize>,
    /// How many separators stand before it.
    pub field: usize,
    /// The columns of text that it starts at and ends before.
    pub start: usize,
    pub end: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Separator {
    Space,
    Tab,
    /// A comma, a semicolon or a bar. Spaces and tabs beside one are padding.
    Mark,
}

pub(super) struct Row<'a> {
    pub words: Vec<Word<'a>>,
    pub separator: Separator,
    /// The number of fields, empty ones included.
    pub fields: usize,
}

impl<'a> Row<'a> {
    /// The rows on one line of text.
    pub fn all_in(line: &'a str) -> Vec<Self> {
        // In `1 2; 3 0` a semicolon ends a row, and in `1;2` a cell.
        let ends_rows = |mark: char| {
            let has_several = |part| Row::new(part).words.len() > 1;
            line.contains(mark) && line.split([mark, '/']).any(has_several)
        };
        let mark = [';', '|'].into_iter().find(|&mark| ends_rows(mark));
        let rows = line.split(['/', mark.unwrap_or('/')]).map(Self::new);
        rows.filter(|row| !row.words.is_empty()).collect()
    }

    fn new(text: &'a str) -> Self {
        // Bars on both sides are a table's frame.
        let framed = text.trim().strip_prefix('|');
        let text = framed
            .and_then(|text| text.strip_suffix('|'))
            .unwrap_or(text);
        let (separator, marks): (_, &[char]) = if text.contains(SEPARATORS) {
            (Separator::Mark, &SEPARATORS)
        } else if text.contains('\t') && !text.split('\t').any(|part| part.trim().contains(' ')) {
            (Separator::Tab, &['\t'])
        } else {
            (Separator::Space, &[' '])
        };
        let (mut words, mut fields, mut start) = (Vec::new(), 0, 0);
        for field in text.split(marks) {
            for written in field.split([' ', '\t']) {
                let end = start + written.chars().count();
                let text = written.trim_matches(QUOTES);
                // Between spaces, only its quotes show that an empty cell is there.
                if !text.is_empty() || (separator == Separator::Space && written == "\"\"") {
                    words.push(Word {
                        text,
                        number: number(text),
                        field: fields,
                        start,
                        end,
                    });
                }
                start = end + 1;
            }
            fields += 1;
        }
        Self {
            words,
            separator,
            fields,
        }
    }

    /// Whether spaces were added to line its cells up with those of other rows.
    pub fn is_padded(&self) -> bool {
        let last = self.words.last();
        self.separator == Separator::Space
            && last.is_some_and(|last| last.field >= self.words.len())
    }
}

fn number(word: &str) -> Option<usize> {
    let is_gap_word = |gap: &&str| gap.eq_ignore_ascii_case(word);
    if word.trim_matches(GAP_MARKS).is_empty() || GAP_WORDS.iter().any(is_gap_word) {
        return Some(0);
    }
    // A spreadsheet may write `7.0`, and a sentence may end on `7.`.
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    // A longer number is more likely a year in a title than a slip in a row.
    let is_plain = whole.len() <= 3 && fraction.bytes().all(|digit| digit == b'0');
    whole.parse().ok().filter(|_| is_plain)
}
