//! csTimer's export, its table and its list. They hold times and scrambles, and no solutions.

use std::collections::BTreeMap;

use serde::{Deserialize, de::IgnoredAny};
use serde_json::value::RawValue;

use super::{
    Fault, Solves, figures, lines,
    solve::{Date, Solve},
    table::{self, Row},
};
use crate::{
    history::Millis,
    slide::{Board, Size},
    text::trimmed,
};

/// How the names of its sliding scrambles start, and the side of their boards.
const PUZZLES: [(&str, usize); 2] = [("8p", 3), ("15p", 4)];

type Object<'a> = BTreeMap<String, &'a RawValue>;

#[derive(Deserialize)]
struct Session {
    /// A text or a number.
    name: Option<Box<RawValue>>,
    opt: Option<Options>,
    /// Older data has the kind of scramble here.
    scr: Option<String>,
}

#[derive(Deserialize)]
struct Options {
    #[serde(rename = "scrType")]
    scramble: Option<String>,
}

/// The penalty and the time, the scramble, a comment, the start in seconds, and a cube's moves.
#[derive(Deserialize)]
struct Timed(
    Vec<i64>,
    String,
    #[serde(default)] String,
    #[serde(default)] Option<u64>,
    #[serde(default)] IgnoredAny,
);

pub(super) fn is_json(text: &str) -> bool {
    let keys = trimmed(text).strip_prefix('{').map(str::trim_start);
    keys.is_some_and(|keys| keys.starts_with("\"session") || keys.starts_with("\"properties\""))
}

pub(super) fn json_solves(text: &str) -> Solves<'_> {
    let Ok(file) = serde_json::from_str::<Object<'_>>(trimmed(text)) else {
        return Box::new([(1, Err(Fault::Damaged))].into_iter());
    };
    let described = sessions(&file).unwrap_or_default();
    let numbered =
        |(key, solves): (String, _)| Some((key.strip_prefix("session")?.parse().ok()?, solves));
    let lists: BTreeMap<u32, &RawValue> = file.into_iter().filter_map(numbered).collect();
    let solves = lists.into_iter().flat_map(move |(number, list)| {
        let session = described.get(&number.to_string());
        let (size, name) = (
            session.and_then(Session::size),
            session.and_then(Session::name),
        );
        // A list that is none counts as one damaged solve.
        let solves: Vec<&RawValue> =
            serde_json::from_str(list.get()).unwrap_or_else(|_| vec![list]);
        solves.into_iter().map(move |solve| {
            Ok(Solve {
                size: Some(size.ok_or(Fault::OtherPuzzle)?),
                session: name.clone().unwrap_or_default(),
                ..json_solve(solve).ok_or(Fault::Damaged)?
            })
        })
    });
    Box::new((1..).zip(solves))
}

/// They are JSON within a string of the JSON.
fn sessions(file: &Object<'_>) -> Option<BTreeMap<String, Session>> {
    let properties: Object<'_> = serde_json::from_str(file.get("properties")?.get()).ok()?;
    let data: String = serde_json::from_str(properties.get("sessionData")?.get()).ok()?;
    serde_json::from_str(&data).ok()
}

impl Session {
    fn size(&self) -> Option<Size> {
        let chosen = self.opt.as_ref().and_then(|it| it.scramble.as_ref());
        let scramble = chosen.or(self.scr.as_ref())?;
        let &(_, side) = PUZZLES.iter().find(|it| scramble.starts_with(it.0))?;
        Size::new(side, side).ok()
    }

    fn name(&self) -> Option<String> {
        let name = self.name.as_ref()?.get();
        Some(serde_json::from_str(name).unwrap_or_else(|_| name.to_owned()))
    }
}

fn json_solve(solve: &RawValue) -> Option<Solve> {
    let Timed(times, scramble, comment, start, IgnoredAny) =
        serde_json::from_str(solve.get()).ok()?;
    let [penalty, time, ..] = times[..] else {
        return None;
    };
    let time = Millis::try_from(time.checked_add(penalty.max(0))?).ok()?;
    Some(Solve {
        date: start.map(|seconds| Date::Moment(seconds.saturating_mul(1000))),
        is_dated_at_start: true,
        comment,
        ..Solve::new(scramble.trim(), (time, penalty >= 0))
    })
}

pub(super) fn is_heading(line: &str) -> bool {
    table::has_columns(line, &["no.", "time", "scramble"])
}

pub(super) fn csv_solves(text: &str) -> Solves<'_> {
    Box::new(table::read(text, is_heading, |row: &Row<'_>| {
        match row.overflows() {
            true => Err(Fault::Damaged),
            false => solve(
                row.get("time"),
                row.get("comment"),
                row.get("scramble"),
                row.get("date"),
            ),
        }
    }))
}

pub(super) fn is_listed(line: &str) -> bool {
    // A numbered list of moves, `1. 7 left`, has no fraction where the time is.
    let has_time = (line.split_whitespace().nth(1)).is_some_and(|it| it.contains(['.', ',', '(']));
    let has_scramble = |it: Solve| it.boards[0].starts_with(|it: char| !it.is_ascii_digit());
    has_time && listed(line).is_some_and(|it| it.is_ok_and(has_scramble))
}

pub(super) fn listed_solves(text: &str) -> Solves<'_> {
    Box::new(lines(text).filter_map(|(number, line)| Some((number, listed(line)?))))
}

/// `1. (21.37[a comment])   R D L   @2024-03-03 09:05:00`
fn listed(line: &str) -> Option<Result<Solve, Fault>> {
    let (number, rest) = line.split_once('.')?;
    number.parse::<u32>().ok()?;
    let rest = rest.strip_prefix(char::is_whitespace)?.trim_start();
    let (time, rest) = rest.split_at(
        rest.find(|it: char| it == '[' || it.is_whitespace())
            .unwrap_or(rest.len()),
    );
    let commented = rest
        .strip_prefix('[')
        .and_then(|rest| rest.rsplit_once(']'));
    let (comment, rest) = commented.unwrap_or(("", rest));
    let (scramble, date) = rest.split_once('@').unwrap_or((rest, ""));
    Some(solve(
        time,
        comment,
        scramble.trim_start_matches(')').trim(),
        date.trim(),
    ))
}

fn solve(time: &str, comment: &str, scramble: &str, date: &str) -> Result<Solve, Fault> {
    // Only a cube's moves go anticlockwise.
    if scramble.contains('\'') {
        return Err(Fault::OtherPuzzle);
    }
    let is_dated = !date.is_empty() && !date.eq_ignore_ascii_case("N/A");
    Ok(Solve {
        date: is_dated.then(|| Date::Local(date.to_owned())),
        is_dated_at_start: true,
        comment: comment.to_owned(),
        ..Solve::new(scramble, figures::outcome(time)?)
    })
}

/// Whatever can be played on the smaller of its two boards can be played on the larger too.
pub(super) fn sizes(solves: Solves<'_>) -> Vec<Size> {
    let mut sizes = Vec::from_iter(PUZZLES.iter().filter_map(|it| Size::new(it.1, it.1).ok()));
    let mut scrambles = solves.filter_map(|it| it.1.ok()).flat_map(|it| it.boards);
    let fits = |scramble: &str, size| Board::read(scramble, size).is_ok();
    if scrambles.any(|it| !fits(&it, sizes[0]) && fits(&it, sizes[1])) {
        sizes.remove(0);
    }
    sizes
}
