//! The table that we export.

use super::{
    Fault, Solves, figures,
    solve::{Date, Solve},
    table::{self, Row},
};
use crate::{
    slide::{
        Mode, Origin,
        stats::{Source, csv::unguarded},
    },
    text::excerpt,
};

pub(super) fn is_heading(line: &str) -> bool {
    table::has_columns(line, &["date", "mode", "finished", "seconds", "position"])
}

pub(super) fn solves(text: &str) -> Solves<'_> {
    Box::new(table::read(text, is_heading, solve))
}

fn solve(row: &Row<'_>) -> Result<Solve, Fault> {
    if row.overflows() {
        return Err(Fault::Damaged);
    }
    let mode = named(row.get("mode"), Mode::ALL.iter().map(|&it| (it.name(), it)))?;
    let finished = named(row.get("finished"), [("yes", true), ("no", false)])?;
    let (time, _) = match mode.is_timed() {
        true => figures::outcome(row.get("seconds"))?,
        false => (0, finished),
    };
    let count = |column| match row.get(column) {
        "" => Ok(0),
        cell => cell.parse().map_err(|_| Fault::Unknown(excerpt(cell))),
    };
    let date = row.get("date");
    let mut solve = Solve {
        boards: row
            .get("position")
            .split('|')
            .map(|it| it.trim().to_owned())
            .collect(),
        mode,
        origin: Some(
            match named(row.get("deal"), Source::ALL.map(|it| (it.name(), it)))? {
                Source::Shuffled(difficulty) => Origin::Shuffled(difficulty),
                Source::Given => Origin::Given,
                Source::Daily => Origin::Daily(figures::date(date)?.0),
            },
        ),
        solution: row.get("solution").to_owned(),
        date: Some(Date::Local(date.to_owned())),
        session: unguarded(row.get("session")),
        comment: unguarded(row.get("comment")),
        ..Solve::new("", (time, finished))
    };
    (solve.score.moves, solve.score.slides) = (count("moves")?, count("slides")?);
    for mark in row.get("marks").split_whitespace() {
        let standing = &mut solve.standing;
        let marks = [
            ("paused", &mut standing.paused),
            ("helped", &mut standing.helped),
            ("undone", &mut standing.undone),
            ("repeated", &mut standing.repeated),
        ];
        *named(mark, marks)? = true;
    }
    Ok(solve)
}

fn named<T>(cell: &str, values: impl IntoIterator<Item = (&'static str, T)>) -> Result<T, Fault> {
    let found = values
        .into_iter()
        .find(|it| it.0.eq_ignore_ascii_case(cell));
    found.map(|it| it.1).ok_or_else(|| match cell {
        "" => Fault::Damaged,
        _ => Fault::Unknown(excerpt(cell)),
    })
}
