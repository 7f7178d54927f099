//! slidysim's replay links: `…?r=`, then JSON that is deflated, in base64 and percent-encoded.

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use percent_encoding::percent_decode_str;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{
    Fault, Solves, figures, lines,
    solve::{Date, Solve},
};
use crate::{
    history::Millis,
    slide::{Board, Mode, Move, Moves, Size, stats::Timestamp},
    text::excerpt,
};

const MAX_INFLATED: usize = 8 << 20;

/// The entry of a leaderboard that a long link is about.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Item {
    width: usize,
    height: usize,
    game_mode: String,
    time: i64,
    timestamp: Option<i64>,
}

pub(super) fn is_in(line: &str) -> bool {
    links(line).next().is_some()
}

/// The host varies. Deflated data starts with the same byte, which base64 spells `e`.
fn links(line: &str) -> impl Iterator<Item = &str> {
    let is_data = |it: char| it.is_ascii_alphanumeric() || "%+/=".contains(it);
    let starts = line
        .match_indices("r=e")
        .filter(|it| line[..it.0].ends_with(['?', '&']));
    starts.filter_map(move |(start, _)| line[start + 2..].split(|it| !is_data(it)).next())
}

pub(super) fn solves(text: &str) -> Solves<'_> {
    let all = lines(text).flat_map(|(number, line)| links(line).map(move |link| (number, link)));
    Box::new(all.flat_map(|(number, link)| {
        let solves = read(link).unwrap_or_else(|| vec![Err(Fault::Damaged)]);
        solves.into_iter().map(move |solve| (number, solve))
    }))
}

fn read(link: &str) -> Option<Vec<Result<Solve, Fault>>> {
    let json = inflate(&percent_decode_str(link).decode_utf8().ok()?)?;
    match serde_json::from_str::<Vec<&RawValue>>(&json).ok()?[..] {
        [item, data, _, _, _, _, _, _, _, _, ..] => {
            long(value(item)?, &inflate(&value::<String>(data)?)?)
        }
        [solution, pace, scramble, ref rest @ ..] => {
            let move_times = rest.first().and_then(|it| millis(it.get()));
            Some(vec![short(
                value(solution)?,
                pace.get(),
                &value::<String>(scramble)?,
                move_times,
            )])
        }
        _ => None,
    }
}

fn value<'a, T: Deserialize<'a>>(json: &'a RawValue) -> Option<T> {
    serde_json::from_str(json.get()).ok()
}

fn inflate(base64: &str) -> Option<String> {
    let bytes = STANDARD_NO_PAD.decode(base64.trim_end_matches('=')).ok()?;
    String::from_utf8(decompress_to_vec_zlib_with_limit(&bytes, MAX_INFLATED).ok()?).ok()
}

/// `[0, 110, 190.5]`. There is a -1 where no times were kept.
fn millis(list: &str) -> Option<Vec<Millis>> {
    let whole = |figure: &str| figure.trim().split('.').next()?.parse().ok();
    list.trim_matches(['[', ']'])
        .split(',')
        .map(whole)
        .collect()
}

/// `pace` is in thousandths of a move a second.
fn short(
    solution: String,
    pace: &str,
    scramble: &str,
    move_times: Option<Vec<Millis>>,
) -> Result<Solve, Fault> {
    let moves = solution
        .parse::<Moves>()
        .map_err(|_| Fault::Solution)?
        .len() as u64;
    let by_pace = || {
        let pace = u64::from(*millis(pace)?.first()?);
        (moves * 1_000_000).checked_div(pace)?.try_into().ok()
    };
    let move_times = move_times.unwrap_or_default();
    let time = move_times.last().copied().or_else(by_pace);
    Ok(Solve {
        solution,
        move_times,
        ..Solve::new(
            scramble,
            (time.ok_or_else(|| Fault::Time(excerpt(pace)))?, true),
        )
    })
}

/// `data` is `solutions;times;moves;tps;memos;[move times]`, with an entry for each board.
fn long(item: Item, data: &str) -> Option<Vec<Result<Solve, Fault>>> {
    let (lists, move_times) = data.split_once('[').unwrap_or((data, ""));
    let mut lists = lists.split(';').map(|list| Vec::from_iter(list.split(',')));
    let (solutions, times, memos) = (
        lists.next()?,
        lists.next()?,
        lists.nth(2).unwrap_or_default(),
    );
    let size = Size::new(item.width, item.height)
        .map_err(|_| Fault::Unknown(format!("{}×{}", item.width, item.height)));
    let (size, mode) = match (size, mode(&item.game_mode, solutions.len())) {
        (Ok(size), Ok(mode)) => (size, mode),
        (Err(fault), _) | (_, Err(fault)) => return Some(vec![Err(fault)]),
    };
    let date = || Some(Date::Moment(Timestamp::try_from(item.timestamp?).ok()?));
    let sizes = [vec![size], mode.later_sizes(size)].concat();
    let solve = |solutions: &[&str], time, mode| {
        let boards = solutions
            .iter()
            .zip(&sizes)
            .map(|(it, &size)| start_of(it, size));
        Ok(Solve {
            boards: boards.collect::<Option<_>>().ok_or(Fault::Solution)?,
            mode,
            solution: solutions.concat(),
            date: date(),
            ..Solve::new("", (time, true))
        })
    };
    if sizes.len() > 1 {
        return Some(vec![solve(&solutions, item.time.try_into().ok()?, mode)]);
    }
    let mut move_times = move_times.split(';').map(millis);
    let single = |(index, solution): (usize, &&str)| {
        let move_times = move_times.next().flatten().unwrap_or_default();
        let (time, _) = figures::outcome(times.get(index).ok_or(Fault::Damaged)?)?;
        let is_blind = memos
            .get(index)
            .is_some_and(|it| figures::time(it).is_some());
        let solve = solve(
            &[solution],
            time,
            if is_blind { Mode::Blindfold } else { mode },
        )?;
        Ok(Solve {
            move_times,
            ..solve
        })
    };
    Some(solutions.iter().enumerate().map(single).collect())
}

fn mode(name: &str, boards: usize) -> Result<Mode, Fault> {
    let marathon = format!("Marathon of {boards}");
    let mode = match name.to_ascii_lowercase().as_str() {
        "standard" => Some(Mode::Classic),
        "bld" | "blindfolded" => Some(Mode::Blindfold),
        "2-n relay" => Some(Mode::Relay),
        "width relay" => Some(Mode::WidthRelay),
        "height relay" => Some(Mode::HeightRelay),
        name if name.starts_with("marathon") => {
            Mode::ALL.iter().copied().find(|it| it.name() == marathon)
        }
        _ => None,
    };
    mode.ok_or_else(|| Fault::Unknown(excerpt(name)))
}

/// A long link has no scramble, so its solution is undone from the ordered board.
fn start_of(solution: &str, size: Size) -> Option<String> {
    let (moves, mut board) = (solution.parse::<Moves>().ok()?, Board::solved(size));
    let undo = |step: &crate::Direction| board.slide(Move::single(step.opposite()));
    moves
        .steps()
        .iter()
        .rev()
        .all(undo)
        .then(|| board.to_string())
}
