//! Results as a table for a spreadsheet.

use super::{GameResult, Measure, SessionId, Timestamp, measure::decimal};
use crate::slide::Board;

/// The byte-order mark tells Excel that the text is UTF-8.
const HEADING: &str = "\u{feff}Date,Size,Deal,Mode,Finished,Marks,Seconds,Moves,Slides,\
                       Moves a second,Position,Solution";

/// What a cell of Excel holds. A longer one would spill into the next row.
const LONGEST_CELL: usize = 32_767;

/// A spreadsheet may run a cell that starts with one of these. The apostrophe guards itself.
const FORMULA_STARTS: &str = "=+-@＝＋－＠'";
/// Where a spreadsheet may begin a cell, if it takes another separator for ours.
const CELL_BREAKS: &str = ";\t\r\n";

/// A row for each result, in the order given. `date` spells a moment.
pub fn csv<'a>(
    results: impl IntoIterator<Item = &'a GameResult>,
    date: impl Fn(Timestamp) -> String,
) -> String {
    let row = |result| row(result, &date) + "\r\n";
    format!(
        "{HEADING}\r\n{}",
        String::from_iter(results.into_iter().map(row))
    )
}

/// The same with two more columns, for the session's name and an imported comment.
pub fn csv_with_notes<'a>(
    results: impl IntoIterator<Item = &'a GameResult>,
    date: impl Fn(Timestamp) -> String,
    name: impl Fn(SessionId) -> String,
) -> String {
    let row = |result: &GameResult| {
        let (session, comment) = (guarded(&name(result.session())), guarded(result.comment()));
        format!("{},{session},{comment}\r\n", row(result, &date))
    };
    format!(
        "{HEADING},Session,Comment\r\n{}",
        String::from_iter(results.into_iter().map(row))
    )
}

/// No cell here holds a comma or a quotation mark, so none needs quoting.
fn row(result: &GameResult, date: &dyn Fn(Timestamp) -> String) -> String {
    let (summary, game) = (result.summary(), result.game());
    let (group, standing) = (summary.group, summary.standing);
    let timed = |measure: Measure| {
        let figure = summary.figure(measure).filter(|_| group.mode.is_timed());
        figure.map(decimal).unwrap_or_default()
    };
    let counted = |measure: Measure| summary.figure(measure).map(|it| measure.write(it));
    let positions: Vec<String> = game.deal().boards().map(Board::to_string).collect();
    let fitting = |text: String| Some(text).filter(|text| text.len() <= LONGEST_CELL);
    let cells = [
        date(summary.ended),
        group.size.into(),
        group.source.name().to_owned(),
        group.mode.name().to_owned(),
        if standing.finished { "yes" } else { "no" }.to_owned(),
        standing.marks().replace(',', ""),
        timed(Measure::Time),
        counted(Measure::Moves).unwrap_or_default(),
        counted(Measure::Slides).unwrap_or_default(),
        timed(Measure::Pace),
        fitting(positions.join(" | ")).unwrap_or_default(),
        fitting(game.line().to_string()).unwrap_or_default(),
    ];
    cells.join(",")
}

/// A player's text as a quoted cell, with an apostrophe before whatever could start a formula.
fn guarded(text: &str) -> String {
    let mut cell = String::new();
    for (letter, may_start) in with_cell_starts(text) {
        if may_start && FORMULA_STARTS.contains(letter) {
            cell.push('\'');
        }
        cell.push(letter);
    }
    match cell.is_empty() {
        true => cell,
        false => format!("\"{}\"", cell.replace('"', "\"\"")),
    }
}

/// The text of a cell without the apostrophes that guard it.
pub(super) fn unguarded(cell: &str) -> String {
    let is_guard = |&(letter, may_start): &(char, bool)| may_start && letter == '\'';
    with_cell_starts(cell)
        .filter(|it| !is_guard(it))
        .map(|it| it.0)
        .collect()
}

/// Each letter, and whether a spreadsheet might see it as the first of a cell.
fn with_cell_starts(text: &str) -> impl Iterator<Item = (char, bool)> {
    text.chars().scan(true, |may_start, letter| {
        let next = CELL_BREAKS.contains(letter) || (*may_start && matches!(letter, ' ' | '"'));
        Some((letter, std::mem::replace(may_start, next)))
    })
}
