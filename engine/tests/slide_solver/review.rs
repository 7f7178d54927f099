//! The review of a game.

use std::collections::HashMap;

use tilework_engine::{
    Direction, Random,
    slide::{
        Board, Size,
        solver::{Review, Search},
    },
};

use crate::{after, breadth_first, deal, ready, size};

#[test]
fn a_review_agrees_with_breadth_first_search() {
    let size = size("4x2");
    let distances: HashMap<Board, usize> = breadth_first(size).into_iter().collect();
    let (tables, mut random) = (ready(size), Random::from_seed(7));
    for seed in 0..8 {
        let mut boards = vec![deal(size, seed)];
        let mut steps = Vec::new();
        while steps.len() < 40 {
            let step = Direction::ALL[random.below(4)];
            if let Some(next) = after(&boards[steps.len()], step) {
                boards.push(next);
                steps.push(step);
            }
        }
        // Half of the games are played on to the end.
        if seed % 2 == 0 {
            for &step in Search::new(&boards[40]).best().moves.steps() {
                boards.push(after(&boards[steps.len()], step).unwrap());
                steps.push(step);
            }
        }
        let mut review = Review::new(&boards[0], &steps).unwrap();
        while review.verdicts().is_none() {
            assert!(review.progress() < 1.0);
            review.advance(&tables, 500);
        }
        assert_eq!(review.verdicts().unwrap().len(), steps.len());
        for (verdict, pair) in review.verdicts().unwrap().iter().zip(boards.windows(2)) {
            let distance = distances[&pair[0]];
            assert_eq!(verdict.distance, distance);
            assert_eq!(verdict.better.is_some(), distances[&pair[1]] > distance);
            if let Some(better) = verdict.better {
                assert_eq!(distances[&after(&pair[0], better).unwrap()], distance - 1);
            }
        }
    }
}

#[test]
fn a_review_needs_legal_steps_on_a_small_board() {
    let solved = Board::solved(Size::CLASSIC);
    assert!(Review::new(&solved, &[Direction::Up]).is_none());
    assert!(Review::new(&Board::solved(size("5x5")), &[]).is_none());
    assert_eq!(Review::new(&solved, &[]).unwrap().verdicts(), Some(&[][..]));
}
