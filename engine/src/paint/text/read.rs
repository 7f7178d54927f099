//! Reads level text into a draft.

use super::{
    Fault, TextError, check_length,
    words::{Words, is_number},
};
use crate::{
    paint::{Cell, Draft, Floor, MAX_DOTS, Tile},
    text::excerpt,
};

/// The draft, and the line of its header.
pub(super) fn read(text: &str) -> Result<(Draft, usize), TextError> {
    check_length(text.as_bytes())?;
    let mut reader = Reader::default();
    let lines = text.split("\r\n").flat_map(|part| part.split(['\n', '\r']));
    for (words, line) in lines.map(Words::new).zip(1..) {
        reader
            .line(words, line)
            .map_err(|fault| TextError { line, fault })?;
    }
    let Reader {
        mut draft,
        header_line,
        title,
        par,
        ..
    } = reader;
    let (line, title) = title.unwrap_or((1, ""));
    let header_line = header_line.ok_or(TextError {
        line,
        fault: Fault::NoHeader,
    })?;
    if !reader.details.contains(&"name") {
        // A title too long for a name is only a remark.
        let _ = draft.set_name(title);
    }
    draft.set_par(par);
    Ok((draft, header_line))
}

#[derive(Default)]
struct Reader<'a> {
    draft: Draft,
    header_line: Option<usize>,
    title: Option<(usize, &'a str)>,
    par: Option<usize>,
    /// The keywords met so far.
    details: Vec<&'static str>,
}

impl<'a> Reader<'a> {
    fn line(&mut self, mut words: Words<'a>, line: usize) -> Result<(), Fault> {
        if self.header_line.is_none() && is_title(words) {
            self.title.get_or_insert((line, words.rest()));
        }
        while !words.is_empty() {
            if let Some(keyword) = keyword(words) {
                words.next();
                self.detail(keyword, &mut words)?;
            } else if self.header_line.is_none() {
                self.draft
                    .resize(words.number("height")?, words.number("width")?)?;
                self.draft.set_goal(words.colour("goal colour")?);
                self.header_line = Some(line);
            } else {
                self.piece(&mut words)?;
            }
        }
        Ok(())
    }

    fn detail(&mut self, keyword: &'static str, words: &mut Words) -> Result<(), Fault> {
        if self.details.contains(&keyword) {
            return Err(Fault::Twice(keyword));
        }
        self.details.push(keyword);
        match keyword {
            "name" => self.draft.set_name(&words.phrase()?)?,
            "lesson" => self.draft.set_lesson(&words.phrase()?)?,
            _ => self.par = Some(words.number("par")?),
        }
        Ok(())
    }

    fn piece(&mut self, words: &mut Words) -> Result<(), Fault> {
        let (row, column) = (words.number("row")?, words.number("column")?);
        let (height, width) = (self.draft.height(), self.draft.width());
        if row >= height || column >= width {
            return Err(Fault::OffBoard {
                row,
                column,
                height,
                width,
            });
        }
        let cell = Cell::new(row, column);
        let kind = words.next().ok_or(Fault::Missing("kind of piece"))?;
        let (floor, tile) = match kind.to_ascii_uppercase().as_str() {
            "M" => (Floor::Plain, Some(mobile_tile(words)?)),
            "I" => (Floor::Plain, Some(immobile_tile(words)?)),
            "W" => (Floor::Wall, None),
            "P" => (Floor::Painter(words.colour("painter's colour")?), None),
            "L" => (
                Floor::LastingPainter(words.colour("painter's colour")?),
                None,
            ),
            "ICE" => (Floor::Ice, None),
            "DOT" => (Floor::SpareDot, None),
            _ => return Err(Fault::UnknownKind(excerpt(kind))),
        };
        match (self.draft.floor(cell), self.draft.tile(cell), tile) {
            (Floor::Plain, None, None) => self.draft.set_floor(cell, floor),
            (Floor::Plain, Some(_), None) if floor != Floor::Wall => {
                self.draft.set_floor(cell, floor)
            }
            (below, None, Some(_)) if below != Floor::Wall => self.draft.set_tile(cell, tile),
            _ => return Err(Fault::CellTwice(row, column)),
        }
        Ok(())
    }
}

fn mobile_tile(words: &mut Words) -> Result<Tile, Fault> {
    let layers = words.layers("tile's colour")?;
    let dots = u8::try_from(words.number("count of dots")?).ok();
    let dots = dots.filter(|dots| (1..=MAX_DOTS).contains(dots));
    Ok(Tile::new(&layers, dots.ok_or(Fault::MobileDots)?)?)
}

fn immobile_tile(words: &mut Words) -> Result<Tile, Fault> {
    let layers = words.layers("tile's colour")?;
    // The next record would begin with exactly two numbers.
    let ahead = *words;
    if matches!(ahead.take_while(|word| is_number(word)).count(), 0 | 2) {
        return Ok(Tile::new(&layers, 0)?);
    }
    Err(Fault::ImmobileDots)
}

fn keyword(words: Words) -> Option<&'static str> {
    let word = words.peek()?.trim_end_matches(':');
    ["name", "lesson", "par"]
        .into_iter()
        .find(|keyword| keyword.eq_ignore_ascii_case(word))
}

/// Whether a line above the header is prose, rather than a record or a mistyped header.
fn is_title(words: Words) -> bool {
    let numbers_from = |skipped, count| {
        words
            .skip(skipped)
            .take(count)
            .filter(|word| is_number(word))
            .count()
            == count
    };
    match keyword(words) {
        Some("par") => !numbers_from(1, 1),
        Some(_) => false,
        None => {
            let is_prose =
                |word: &str| word.chars().filter(|letter| letter.is_alphabetic()).count() > 1;
            !numbers_from(0, 2) && { words }.any(is_prose)
        }
    }
}
