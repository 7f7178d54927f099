//! The Slide solver, checked against breadth-first search and by replaying what it finds.

#![cfg(test)]

mod review;
mod search;
mod tables;
mod teach;

use std::collections::HashSet;

use tilework_engine::{
    Direction, Random,
    slide::{
        Board, Difficulty, Move, Size, shuffle,
        solver::{Best, Search, Tables},
    },
};

const KORF_100: &str = include_str!("../../benches/positions/korf100.tsv");

/// The positions of a benchmark file, with their shortest lengths.
fn published(text: &str) -> impl Iterator<Item = (Board, usize)> {
    text.lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| {
            let fields: Vec<&str> = line.split('\t').collect();
            (fields[1].parse().unwrap(), fields[2].parse().unwrap())
        })
}

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

fn deal(size: Size, seed: u64) -> Board {
    shuffle(size, Difficulty::VeryHard, &mut Random::from_seed(seed))
}

fn ready(size: Size) -> Tables {
    let mut tables = Tables::new(size);
    tables.build(u64::MAX);
    assert!(tables.is_ready());
    tables
}

fn after(board: &Board, step: Direction) -> Option<Board> {
    let mut next = board.clone();
    next.slide(Move::single(step)).then_some(next)
}

/// Every position with its distance, nearest first.
fn breadth_first(size: Size) -> Vec<(Board, usize)> {
    let mut found = vec![(Board::solved(size), 0)];
    let mut seen = HashSet::from([Board::solved(size)]);
    let mut index = 0;
    while let Some((board, distance)) = found.get(index).cloned() {
        for next in Direction::ALL
            .map(|step| after(&board, step))
            .into_iter()
            .flatten()
        {
            if seen.insert(next.clone()) {
                found.push((next, distance + 1));
            }
        }
        index += 1;
    }
    found
}

fn assert_solves(board: &Board, steps: &[Direction]) {
    let end = steps
        .iter()
        .try_fold(board.clone(), |board, &step| after(&board, step));
    assert!(end.is_some_and(|end| end.is_solved()), "{board}");
    assert!(
        steps.windows(2).all(|pair| pair[0] != pair[1].opposite()),
        "{board}"
    );
}

fn solve(board: &Board, tables: &Tables, nodes: u64) -> Best {
    let mut search = Search::new(board);
    search.advance(tables, nodes);
    let best = search.best().clone();
    assert_solves(board, best.moves.steps());
    assert!(best.lower_bound <= best.moves.len(), "{board}");
    best
}
