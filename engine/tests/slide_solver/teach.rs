//! The row-by-row lesson.

use tilework_engine::{
    Random,
    slide::{Board, Difficulty, Moves, Size, shuffle, teach},
};

use crate::{assert_solves, breadth_first, size};

fn assert_taught(start: &Board) {
    let stages = teach(start);
    let mut board = start.clone();
    let mut finished = Vec::new();
    for stage in &stages {
        assert!(!stage.moves.is_empty());
        for slide in stage.moves.iter() {
            let moved = board.tiles_moved_by(slide);
            assert!(!moved.iter().any(|tile| finished.contains(tile)), "{start}");
            board.slide(slide);
        }
        let is_home = |&tile| board.cell_of(tile) == Some(board.home(tile));
        assert!(stage.tiles.iter().all(is_home), "{start}: {}", stage.name);
        finished.extend(&stage.tiles);
    }
    let steps = stages.iter().flat_map(|stage| stage.moves.steps());
    assert_solves(start, steps.copied().collect::<Moves>().steps());
}

#[test]
fn each_stage_of_a_lesson_brings_its_tiles_home_for_good() {
    for text in ["2x2", "2x3", "3x2", "2x4", "4x2"] {
        breadth_first(size(text))
            .iter()
            .for_each(|(board, _)| assert_taught(board));
    }
    let mut random = Random::from_seed(8);
    for size in Size::all() {
        assert!(teach(&Board::solved(size)).is_empty());
        for difficulty in [Difficulty::ALL; 3].concat() {
            assert_taught(&shuffle(size, difficulty, &mut random));
        }
    }
}

#[test]
fn a_lesson_names_its_stages() {
    let board = "8 6 7/2 5 4/3 0 1".parse().unwrap();
    let names: Vec<String> = teach(&board).into_iter().map(|stage| stage.name).collect();
    let expected = [
        "Row 1: bring 1 home",
        "Row 1: bring 2 and 3 home together",
        "Column 1: bring 4 and 7 home together",
        "Last corner: turn 5, 6 and 8 into place",
    ];
    assert_eq!(names, expected);
}
