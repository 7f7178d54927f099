//! Shuffles, checked against a search that shares no code with the engine.

#![cfg(test)]

use std::collections::{HashMap, HashSet};

use tilework_engine::{
    Day, Random,
    slide::{Board, BoardError, Deal, Difficulty, GAP, Size, shuffle},
};

const SMALL: [(usize, usize); 4] = [(2, 2), (2, 3), (3, 2), (3, 3)];

/// Every position that slides can reach from the ordered board.
fn reachable(cols: usize, rows: usize) -> HashSet<Vec<u8>> {
    let solved: Vec<u8> = (1..(cols * rows) as u8).chain([0]).collect();
    let mut seen = HashSet::from([solved.clone()]);
    let mut open = vec![solved];
    while let Some(tiles) = open.pop() {
        let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
        for other in 0..tiles.len() {
            if (other / cols).abs_diff(gap / cols) + (other % cols).abs_diff(gap % cols) == 1 {
                let mut next = tiles.clone();
                next.swap(gap, other);
                if seen.insert(next.clone()) {
                    open.push(next);
                }
            }
        }
    }
    seen
}

/// How far each tile is from home.
fn distances(board: &Board) -> Vec<usize> {
    let tiles = board.tiles().iter().filter(|&&tile| tile != GAP);
    tiles
        .map(|&tile| (board.cell_of(tile).unwrap(), board.home(tile)))
        .map(|(cell, home)| cell.row.abs_diff(home.row) + cell.col.abs_diff(home.col))
        .collect()
}

#[test]
fn small_shuffles_are_reachable_and_unsolved() {
    let mut random = Random::from_seed(1);
    for (cols, rows) in SMALL {
        let reachable = reachable(cols, rows);
        for difficulty in Difficulty::ALL {
            for _ in 0..500 {
                let board = shuffle(Size::new(cols, rows).unwrap(), difficulty, &mut random);
                assert!(reachable.contains(board.tiles()), "{board}");
                assert!(!board.is_solved());
            }
        }
    }
}

#[test]
fn a_board_is_accepted_exactly_when_it_is_reachable_and_the_named_swap_mends_the_rest() {
    let mut random = Random::from_seed(2);
    for (cols, rows) in SMALL {
        let (size, reachable) = (Size::new(cols, rows).unwrap(), reachable(cols, rows));
        let mut tiles: Vec<u8> = (0..size.area() as u8).collect();
        for _ in 0..3000 {
            random.shuffle(&mut tiles);
            let numbers: Vec<usize> = tiles.iter().map(|&tile| tile.into()).collect();
            if let Err(error) = Board::new(size, &numbers) {
                let BoardError::Unsolvable(first, second) = error else {
                    panic!("{error}")
                };
                assert!(!reachable.contains(&tiles));
                let place = |tile| tiles.iter().position(|&other| other == tile).unwrap();
                let (first, second) = (place(first), place(second));
                tiles.swap(first, second);
            }
            assert!(reachable.contains(&tiles), "{tiles:?}");
        }
    }
}

#[test]
fn shuffles_of_every_size_read_back_as_solvable_boards() {
    let mut random = Random::from_seed(3);
    for size in Size::all() {
        for difficulty in Difficulty::ALL {
            let board = shuffle(size, difficulty, &mut random);
            assert!(!board.is_solved());
            assert_eq!(board.to_string().parse(), Ok(board));
        }
    }
}

#[test]
fn very_hard_deals_every_unsolved_2x3_position_about_equally_often() {
    const EXPECTED: usize = 300;
    let mut random = Random::from_seed(4);
    let mut counts = HashMap::new();
    for _ in 0..359 * EXPECTED {
        let board = shuffle(Size::new(2, 3).unwrap(), Difficulty::VeryHard, &mut random);
        *counts.entry(board).or_insert(0_usize) += 1;
    }
    assert_eq!(counts.len(), 359);
    let squares: usize = counts
        .values()
        .map(|count| count.abs_diff(EXPECTED).pow(2))
        .sum();
    // Chi-squared with 358 degrees of freedom passes 447 once in a thousand.
    assert!(squares / EXPECTED < 447, "{}", squares / EXPECTED);
}

#[test]
fn each_difficulty_keeps_its_promise_and_is_harder_than_the_last() {
    const DEALS: usize = 40;
    let mut random = Random::from_seed(5);
    for (cols, rows) in [(3, 3), (4, 4), (6, 6), (10, 10), (10, 2), (3, 8)] {
        let size = Size::new(cols, rows).unwrap();
        let tiles = size.area() - 1;
        let totals = Difficulty::ALL.map(|difficulty| {
            let deal = |_| {
                let distances = distances(&shuffle(size, difficulty, &mut random));
                let moved = distances.iter().filter(|&&distance| distance > 0).count();
                match difficulty {
                    Difficulty::Easy => assert!(2 * moved < tiles, "{size}"),
                    Difficulty::Hard => assert!(10 * moved >= 9 * tiles, "{size}"),
                    _ => {}
                }
                distances.iter().sum::<usize>()
            };
            (0..DEALS).map(deal).sum::<usize>()
        });
        assert!(totals.is_sorted(), "{size}: {totals:?}");
        assert!(
            totals[2] < 3 * tiles * DEALS,
            "Hard strays far on {size}: {totals:?}"
        );
    }
}

#[test]
fn the_daily_puzzle_never_changes() {
    let daily = |day: &str| Deal::daily(day.parse().unwrap()).start().to_string();
    assert_eq!(daily("2026-12-25"), "14 12 8 15/5 6 7 3/4 13 2 9/10 1 0 11");
}

#[test]
fn a_streak_runs_over_the_ends_of_months_and_years_and_waits_for_today() {
    let day = |text: &str| text.parse::<Day>().unwrap();
    let solved = [
        "2027-12-29",
        "2027-12-31",
        "2028-01-01",
        "2028-02-29",
        "2028-03-01",
    ]
    .map(day);
    let streak = |today| day(today).streak(|day| solved.contains(&day));
    assert_eq!(
        ["2028-01-01", "2028-01-02", "2028-01-03", "2028-03-01"].map(streak),
        [2, 2, 0, 2]
    );
    assert!("2027-02-29".parse::<Day>().is_err());
}
