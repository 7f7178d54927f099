//! Takes one line of level text apart, word by word.

use super::Fault;
use crate::{paint::Colour, text::excerpt};

const COMMENT: &str = "//";

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';' | '|' | '\u{feff}' | '\u{200b}')
}

/// What is left of a line. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(super) struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    pub fn new(line: &'a str) -> Self {
        let line = line.trim_start_matches(is_separator);
        Self(if line.starts_with(COMMENT) { "" } else { line })
    }

    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    pub fn peek(mut self) -> Option<&'a str> {
        self.next()
    }

    /// A whole number. One too large to hold is past every limit anyway.
    pub fn number(&mut self, what: &'static str) -> Result<usize, Fault> {
        let word = self.next().ok_or(Fault::MissingNumber(what))?;
        if is_number(word) {
            Ok(word.parse().unwrap_or(usize::MAX))
        } else if word.len() == 1 && word.chars().all(char::is_alphabetic) {
            Err(Fault::MissingNumber(what))
        } else {
            Err(Fault::NotANumber(what, excerpt(word)))
        }
    }

    /// Colour letters run together, or one colour's name.
    pub fn layers(&mut self, what: &'static str) -> Result<Vec<Colour>, Fault> {
        let word = self.next().ok_or(Fault::Missing(what))?;
        let named = Colour::ALL
            .into_iter()
            .find(|colour| colour.word().eq_ignore_ascii_case(word));
        named
            .map(|colour| vec![colour])
            .or_else(|| word.chars().map(Colour::from_letter).collect())
            .ok_or_else(|| Fault::UnknownColour(excerpt(word)))
    }

    pub fn colour(&mut self, what: &'static str) -> Result<Colour, Fault> {
        let word = self.peek().unwrap_or_default();
        match self.layers(what)?[..] {
            [colour] => Ok(colour),
            _ => Err(Fault::UnknownColour(excerpt(word))),
        }
    }

    /// Text in quotation marks, or else the rest of the line up to any comment.
    pub fn phrase(&mut self) -> Result<String, Fault> {
        let Some(quoted) = self.0.strip_prefix('"') else {
            return Ok(self.rest().into());
        };
        let mut phrase = String::new();
        let mut letters = quoted.chars();
        loop {
            match letters.next().ok_or(Fault::OpenQuote)? {
                '"' => break,
                '\\' if letters.as_str().starts_with(['"', '\\']) => phrase.extend(letters.next()),
                letter => phrase.push(letter),
            }
        }
        *self = Self::new(letters.as_str());
        Ok(phrase)
    }

    /// The rest of the line up to any comment.
    pub fn rest(&mut self) -> &'a str {
        let line = std::mem::take(&mut self.0);
        let before_comment = line.split_once(COMMENT).map_or(line, |parts| parts.0);
        before_comment.trim_end_matches(is_separator)
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let line = self.0;
        let ends_word =
            |&(at, letter): &(usize, char)| is_separator(letter) || line[at..].starts_with(COMMENT);
        let end = line
            .char_indices()
            .find(ends_word)
            .map_or(line.len(), |(at, _)| at);
        let (word, rest) = line.split_at(end);
        *self = Self::new(rest);
        // Spreadsheets may put every field in quotation marks.
        let bare = word.trim_matches('"');
        (!word.is_empty()).then_some(if bare.is_empty() { word } else { bare })
    }
}

pub(super) fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}
