//! The goal that a text states for its position, in words or as a board.

use super::spellings;
use crate::slide::{pattern::spiral, position_text::Grid};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Usual,
    GapFirst,
    Spiral,
    Other,
}

const LABELS: [&str; 2] = ["goal", "target"];
const GAP_FIRST: [&str; 4] = ["gapfirst", "zerofirst", "blankfirst", "emptyfirst"];

/// The goal, and the text without a board that shows it.
pub(super) fn split_off(text: &str) -> (Option<Goal>, String) {
    let mut lines = Vec::from_iter(text.split_inclusive(['\n', '\r']));
    let letters = |line: &str| {
        String::from_iter(line.chars().filter(char::is_ascii_alphabetic)).to_ascii_lowercase()
    };
    let has = |line: &str, words: &[&str]| words.iter().any(|word| letters(line).contains(word));
    let Some(at) = lines.iter().position(|line| has(line, &LABELS)) else {
        return (None, text.to_owned());
    };
    let below = lines[at + 1..]
        .iter()
        .take_while(|line| letters(line).is_empty())
        .count();
    let (_, beside) = lines[at].split_once([':', '=']).unwrap_or_default();
    let candidates = [
        (beside.to_owned(), 0),
        (lines[at + 1..][..below].concat(), below),
    ];
    let shown = candidates
        .into_iter()
        .find_map(|(text, more)| Some((spellings::grids(&text).ok()?.pop()?, more)));
    // With no other board in the text, that under a remark on the goal is the position itself.
    let rest = |more: usize| [&lines[..at], &lines[at + 1 + more..]].concat().concat();
    if let Some((grid, more)) = shown.filter(|it| spellings::grids(&rest(it.1)).is_ok()) {
        return (Some(of_grid(&grid)), rest(more));
    }
    let goal = match lines[at] {
        line if has(line, &GAP_FIRST) => Goal::GapFirst,
        line if has(line, &["spiral", "snail"]) => Goal::Spiral,
        _ => return (None, text.to_owned()),
    };
    lines.remove(at);
    (Some(goal), lines.concat())
}

fn of_grid(grid: &Grid) -> Goal {
    let (area, path) = (grid.size.area(), spiral(grid.size));
    let is = |number_at: &dyn Fn(usize) -> usize, from: usize| {
        (0..area).all(|at| number_at(at) == (at + from) % area)
    };
    match () {
        () if is(&|at| grid.numbers[at], 1) => Goal::Usual,
        () if is(&|at| grid.numbers[at], 0) => Goal::GapFirst,
        () if is(&|at| grid.numbers[path[at]], 1) => Goal::Spiral,
        () => Goal::Other,
    }
}

/// The same puzzle for our goal: upside down, with the tiles numbered from the other end.
pub(super) fn turned(grid: &Grid) -> Grid {
    let (size, area) = (grid.size, grid.size.area());
    let numbers = grid
        .numbers
        .iter()
        .rev()
        .map(|number| (area - number) % area)
        .collect();
    Grid { size, numbers }
}
