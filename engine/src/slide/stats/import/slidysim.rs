//! slidysim's text: `time moves tps scramble solution date`, on one line or, for a single, on six.

use super::{
    Fault, Solves, figures, lines,
    solve::{Date, Solve},
};
use crate::slide::{Mode, stats::slidysim_text::UNKNOWN};

pub(super) fn is_row(line: &str) -> bool {
    has_scramble(line) && words(line).first().is_some_and(|time| is_time(time))
}

pub(super) fn has_single(lines: &[&str]) -> bool {
    (0..lines.len()).any(|start| single(&lines[start..]).is_some())
}

pub(super) fn solves(text: &str) -> Solves<'_> {
    let (numbers, lines): (Vec<usize>, Vec<&str>) = lines(text).unzip();
    Box::new(
        numbers
            .into_iter()
            .enumerate()
            .filter_map(move |(index, number)| {
                // A row whose time is damaged still has the rest, and is reported.
                let line = lines[index];
                let row = (is_row(line) || has_scramble(line) && line.contains('.'))
                    .then(|| line.to_owned());
                Some((
                    number,
                    solve(&words(&row.or_else(|| single(&lines[index..]))?)),
                ))
            }),
    )
}

fn has_scramble(line: &str) -> bool {
    let joins_rows =
        |it: &[u8]| it[0].is_ascii_digit() && b"/\\".contains(&it[1]) && it[2].is_ascii_digit();
    line.as_bytes().windows(3).any(joins_rows)
}

fn is_time(word: &str) -> bool {
    word.contains(['.', ',']) && figures::outcome(word).is_ok()
}

/// The single that starts on the first of the lines, as a row.
fn single(lines: &[&str]) -> Option<String> {
    let [time, moves, pace, scramble, _solution, rest @ ..] = lines else {
        return None;
    };
    let is_single = is_time(time.split_whitespace().next()?)
        && moves.parse::<u32>().is_ok()
        && figures::time(pace).is_some()
        && has_scramble(scramble);
    let is_date = |line: &&str| line.contains(':') && line.contains(char::is_alphabetic);
    let has_date = rest.first().is_some_and(is_date);
    is_single.then(|| lines[..5 + usize::from(has_date)].join("\t"))
}

fn words(row: &str) -> Vec<String> {
    let first = row.split([' ', '\t', ';']).next().unwrap_or_default();
    // One comma may be a decimal one.
    let by_commas = first.matches(',').count() > 1 || (first.contains('.') && first.contains(','));
    let is_between =
        |it: char| it.is_whitespace() || ";\"".contains(it) || (by_commas && it == ',');
    row.split(is_between)
        .filter(|it| !it.is_empty())
        .map(str::to_owned)
        .collect()
}

fn solve(words: &[String]) -> Result<Solve, Fault> {
    let (time, rest) = words.split_first().ok_or(Fault::Damaged)?;
    let outcome = figures::outcome(time)?;
    // The time taken to learn the board follows that of a blindfold solve.
    let is_blind = rest.first().is_some_and(|word| word.starts_with('['));
    let rest = rest
        .get(2 + usize::from(is_blind)..)
        .ok_or(Fault::Damaged)?;
    let is_solution = |word: &String| word == UNKNOWN || word.starts_with(char::is_alphabetic);
    let (scramble, rest) = rest.split_at(rest.iter().position(is_solution).ok_or(Fault::Damaged)?);
    let (solution, date) = rest.split_first().ok_or(Fault::Damaged)?;
    let boards = Vec::from_iter(
        scramble
            .join(" ")
            .replace('\\', "/")
            .split('|')
            .map(str::to_owned),
    );
    Ok(Solve {
        boards,
        mode: if is_blind {
            Mode::Blindfold
        } else {
            Mode::Classic
        },
        solution: solution.replace(UNKNOWN, ""),
        date: (!date.is_empty()).then(|| Date::Local(date.join(" "))),
        ..Solve::new("", outcome)
    })
}
