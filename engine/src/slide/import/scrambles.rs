//! Positions that are given as moves: csTimer's lists, and a scramble with its solution.

use super::{ImportError, MAX_READINGS, Reading, Solution, Source, lines};
use crate::slide::{Board, Moves, PositionError, Size};

/// `None` if the text is not meant as a scramble.
pub(super) fn read(text: &str, size: Size) -> Option<Result<Vec<Reading>, ImportError>> {
    let listed = Vec::from_iter(lines(text).filter_map(listed).take(MAX_READINGS + 1));
    let readings = match with_solution(text, size) {
        _ if !listed.is_empty() => listed.iter().map(|moves| played(moves, size)).collect(),
        Some(reading) => Ok(vec![reading]),
        None if text.parse::<Board>() == Err(PositionError::NoSize) => {
            played(text, size).map(|reading| vec![reading])
        }
        None => return None,
    };
    Some(readings.map_err(Into::into))
}

fn played(scramble: &str, size: Size) -> Result<Reading, PositionError> {
    Ok(Reading {
        board: Board::read(scramble, size)?,
        source: Source::Scramble,
        solution: None,
    })
}

/// The moves in `1. 21.37[a comment]   R D L   @2024-03-03`.
fn listed(line: &str) -> Option<String> {
    let (number, rest) = line.split_once('.')?;
    number.parse::<u32>().ok()?;
    let rest = rest.rsplit(']').next()?.split('@').next()?;
    let is_time = |word: &&str| word.contains(['.', '(']);
    let moves = Vec::from_iter(rest.split_whitespace().skip_while(is_time)).join(" ");
    moves
        .parse::<Moves>()
        .is_ok_and(|it| !it.is_empty())
        .then_some(moves)
}

/// The solution begins after a blank line, at its label, or else on the last line.
fn with_solution(text: &str, size: Size) -> Option<Reading> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim_end();
    let starts = [
        text.to_ascii_lowercase().rfind("solution"),
        text.rfind("\n\n"),
        text.rfind('\n'),
    ];
    starts.into_iter().flatten().find_map(|start| {
        let (scramble, solution) = text.split_at(start);
        let reading = played(scramble, size).ok()?;
        let solution = Solution::read(solution, &reading.board)
            .ok()
            .filter(|it| it.solves)?;
        Some(Reading {
            solution: Some(solution.moves),
            ..reading
        })
    })
}
