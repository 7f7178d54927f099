//! Rows of cells made into a board: its shape, and where its gap is.

use super::{
    PositionError,
    lines::{Line, Spare},
    row::{Row, Separator, Word},
};
use crate::{
    slide::{Board, BoardError, Size},
    text::excerpt,
};

/// Every tile and the gap once, in any order. It may not be solvable.
pub(in crate::slide) struct Grid {
    pub size: Size,
    pub numbers: Vec<usize>,
}

impl Grid {
    pub fn board(&self) -> Result<Board, BoardError> {
        Board::new(self.size, &self.numbers)
    }
}

pub(super) fn read(lines: &[Line]) -> Result<Grid, PositionError> {
    grid(lines).or_else(|error| match lines {
        // A line that gives the number of rows is no row itself.
        [first, rest @ ..]
            if rest.len() > 1
                && first.words().map(|it| it.number).eq([Some(rest.len())])
                && rest[0].words().count() > 1 =>
        {
            grid(rest)
        }
        [first, rest @ ..] if may_be_title(first, rest) => grid(rest).map_err(|_| error),
        _ => Err(error),
    })
}

/// A title can be all numbers: `15`, `4 4`, `3 x 3`.
fn may_be_title(first: &Line, rest: &[Line]) -> bool {
    let spare = Spare::beside(rest, 1);
    match first.words().count() {
        3 => first
            .words()
            .nth(1)
            .is_some_and(|word| ["x", "X", "×"].contains(&word.text)),
        count => count < spare.width.min(3) && spare.count_in(first) == 0,
    }
}

fn grid(lines: &[Line]) -> Result<Grid, PositionError> {
    let rows: Vec<&Row> = lines.iter().flat_map(|line| &line.rows).collect();
    let mut numbers = Vec::new();
    for (row, place) in rows.iter().zip(1..) {
        for word in &row.words {
            let not_a_tile = || PositionError::NotATile(place, excerpt(word.text));
            numbers.push(word.number.ok_or_else(not_a_tile)?);
        }
    }
    let stated = lines.first().and_then(Line::stated_size);
    let size = match rows[..] {
        _ if numbers.len() < 2 => return Err(PositionError::Empty),
        [row] => list_size(&mut numbers, stated.transpose()?, empty_field(row))?,
        _ if rows.len() == numbers.len() => list_size(&mut numbers, None, None)?,
        _ => grid_size(&mut numbers, &rows)?,
    };
    if !numbers.contains(&0) {
        let highest = numbers.iter_mut().filter(|number| **number == size.area());
        highest.for_each(|number| *number = 0);
    }
    match Board::new(size, &numbers) {
        Ok(_) | Err(BoardError::Unsolvable(..)) => Ok(Grid { size, numbers }),
        Err(error) => Err(error.into()),
    }
}

/// The shape of a plain list. An empty cell joins the numbers if the gap is all that they lack.
fn list_size(
    numbers: &mut Vec<usize>,
    stated: Option<Size>,
    empty: Option<usize>,
) -> Result<Size, PositionError> {
    let side = (numbers.len() + 1).isqrt();
    let area = stated.map_or(side * side, Size::area);
    if let Some(empty) = empty.filter(|_| numbers.len() + 1 == area && !numbers.contains(&0)) {
        numbers.insert(empty, 0);
    }
    match stated {
        Some(size) => Ok(size),
        None if numbers.len() == area => Ok(Size::new(side, side)?),
        None => Err(PositionError::NoShape(numbers.len())),
    }
}

/// How many words stand before the row's one empty cell. A last separator may just end the line.
fn empty_field(row: &Row) -> Option<usize> {
    let count = row.words.len();
    let empty = match row.words.last()?.field + 1 {
        _ if row.separator == Separator::Space => return None,
        used if used == count && row.fields > count => count,
        used if used == count + 1 => row
            .words
            .iter()
            .zip(0..)
            .position(|(word, at)| word.field != at)?,
        _ => return None,
    };
    Some(empty)
}

/// The shape of several rows. A gap that was left blank joins the numbers.
fn grid_size(numbers: &mut Vec<usize>, rows: &[&Row]) -> Result<Size, PositionError> {
    let expected = usual_length(rows, numbers);
    let mut odd = (0..rows.len()).filter(|&index| rows[index].words.len() != expected);
    if let Some(index) = odd.next() {
        let (row, found) = (index + 1, rows[index].words.len());
        let has_gap = numbers.contains(&0) || numbers.contains(&(numbers.len() + 1));
        if has_gap || found + 1 != expected || odd.next().is_some() {
            return Err(PositionError::UnevenRow {
                row,
                found,
                expected,
            });
        }
        let column = blank_column(rows, index).ok_or(PositionError::UnmarkedGap(row))?;
        numbers.insert(index * expected + column, 0);
    }
    Ok(Size::new(expected, rows.len())?)
}

/// The length that most rows have. Failing that, the one that the highest number calls for.
fn usual_length(rows: &[&Row], numbers: &[usize]) -> usize {
    let lengths = || rows.iter().map(|row| row.words.len());
    let area = numbers.iter().max().map_or(0, |highest| highest + 1);
    let merit = |&length: &usize| {
        let votes = lengths().filter(|&other| other == length).count();
        let misfit = length.saturating_mul(rows.len()).abs_diff(area);
        (votes, usize::MAX - misfit, length)
    };
    // No board has more rows, and every row's vote on every other's would take quadratic time.
    let candidates = lengths().take(*Size::SIDES.end());
    candidates.max_by_key(merit).unwrap_or(0)
}

/// The column that the short row has nothing in, going by separators or else by alignment.
fn blank_column(rows: &[&Row], short: usize) -> Option<usize> {
    let row = rows[short];
    let full = || {
        rows.iter()
            .filter(|other| other.words.len() > row.words.len())
    };
    let model = full().next()?;
    let by = |place: fn(&Word) -> usize| {
        let places = |row: &Row| row.words.iter().map(place).collect::<Vec<_>>();
        let (mut columns, filled) = (places(model), places(row));
        if full().any(|other| places(other) != columns) {
            return None;
        }
        let blank = columns
            .iter()
            .zip(&filled)
            .take_while(|(a, b)| a == b)
            .count();
        columns.remove(blank);
        (columns == filled).then_some(blank)
    };
    // A row that simply stops early says nothing of where the gap is. But editors trim a line's
    // last tab, and only on the first line might it be a leading tab that went.
    let is_shown = |&column: &usize| {
        column < row.words.len()
            || row.fields > model.words[column].field
            || (model.separator == Separator::Tab && short > 0)
            || full().any(|other| other.is_padded())
    };
    let aligned = || by(|word| word.end).or_else(|| by(|word| word.start));
    let is_spaced = model.separator == Separator::Space;
    by(|word| word.field)
        .or_else(|| aligned().filter(|_| is_spaced))
        .filter(is_shown)
}
