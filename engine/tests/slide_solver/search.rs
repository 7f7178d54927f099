//! Lengths against known ones, and the promises of an anytime search.

use tilework_engine::{
    Random,
    slide::{
        Board, Size,
        solver::{DEFAULT_NODES, Search, Tables},
    },
};

use crate::{KORF_100, assert_solves, breadth_first, deal, published, ready, size, solve};

/// The small boards, with their published counts of positions and greatest distances.
const SMALL: [(&str, usize, usize); 6] = [
    ("2x2", 12, 6),
    ("2x3", 360, 21),
    ("3x2", 360, 21),
    ("2x4", 20_160, 36),
    ("4x2", 20_160, 36),
    ("3x3", 181_440, 31),
];

fn compare_with_breadth_first(size: Size, positions: &[(Board, usize)], sample: usize) {
    let tables = ready(size);
    let mut chosen: Vec<_> = positions.iter().collect();
    Random::from_seed(1).shuffle(&mut chosen);
    let ends = [positions.first(), positions.last()].into_iter().flatten();
    for (board, distance) in chosen.into_iter().take(sample).chain(ends) {
        let best = solve(board, &tables, DEFAULT_NODES);
        assert_eq!(
            (best.moves.len(), best.is_shortest()),
            (*distance, true),
            "{board}"
        );
    }
}

#[test]
fn lengths_equal_breadth_first_search_on_a_sample() {
    for (text, count, deepest) in SMALL {
        let positions = breadth_first(size(text));
        assert_eq!((positions.len(), positions[count - 1].1), (count, deepest));
        compare_with_breadth_first(size(text), &positions, 400);
    }
}

#[test]
#[ignore = "takes minutes"]
fn lengths_equal_breadth_first_search_everywhere() {
    for (text, count, _) in SMALL {
        compare_with_breadth_first(size(text), &breadth_first(size(text)), count);
    }
    for text in ["2x5", "5x2"] {
        compare_with_breadth_first(size(text), &breadth_first(size(text)), 50_000);
    }
}

#[test]
fn published_positions_get_their_published_lengths() {
    let tables = ready(Size::CLASSIC);
    for (board, shortest) in published(KORF_100) {
        let best = solve(&board, &tables, DEFAULT_NODES);
        assert_eq!(
            (best.moves.len(), best.is_shortest()),
            (shortest, true),
            "{board}"
        );
    }
}

#[test]
fn large_boards_meet_their_targets_on_a_fraction_of_the_budget() {
    let (no_tables, nodes) = (Tables::new(Size::CLASSIC), DEFAULT_NODES / 20);
    let (mut found, mut optimum) = (0, 0);
    for (board, shortest) in published(include_str!("../../benches/positions/korf24.tsv")) {
        found += solve(&board, &no_tables, nodes).moves.len();
        optimum += shortest;
    }
    assert!(
        optimum > 0 && found * 10 <= optimum * 12,
        "{found} for {optimum}"
    );

    let board = deal(size("10x10"), 9);
    let lesson = solve(&board, &no_tables, 0).moves.len();
    assert!(solve(&board, &no_tables, nodes).moves.len() * 10 <= lesson * 7);
}

/// The board turned over its diagonal, which is as far from solved.
fn transposed(board: &Board) -> Board {
    let (cols, rows) = (board.size().cols(), board.size().rows());
    let renamed = |tile: usize| match tile.checked_sub(1) {
        Some(home) => home % cols * rows + home / cols + 1,
        None => 0,
    };
    let tile = |cell: usize| renamed(board.tiles()[cell % rows * cols + cell / rows].into());
    let numbers: Vec<usize> = (0..rows * cols).map(tile).collect();
    Board::new(Size::new(rows, cols).unwrap(), &numbers).unwrap()
}

#[test]
fn middling_boards_are_proven_and_agree_with_their_transposes() {
    for text in ["2x5", "2x6", "3x4", "3x5"] {
        let tables = ready(size(text));
        for seed in 0..4 {
            let board = deal(size(text), seed);
            let best = solve(&board, &tables, DEFAULT_NODES);
            let turned = solve(&transposed(&board), &tables, DEFAULT_NODES);
            assert!(best.is_shortest() && turned.is_shortest(), "{board}");
            assert_eq!(best.moves.len(), turned.moves.len(), "{board}");
        }
    }
}

#[test]
fn every_size_is_solved_without_tables_and_beats_the_lesson() {
    let no_tables = Tables::new(Size::CLASSIC);
    for size in Size::all() {
        let board = deal(size, 2);
        let mut search = Search::new(&board);
        let first = search.best().moves.len();
        for _ in 0..size.area() * 3 {
            if search.best().moves.len() == first {
                search.advance(&no_tables, DEFAULT_NODES / 1000);
            }
        }
        assert_solves(&board, search.best().moves.steps());
        let later = search.best().moves.len();
        assert!(
            later < first || (later == first && size.area() <= 12),
            "{board}"
        );
    }
}

#[test]
fn slicing_the_work_changes_nothing() {
    for text in ["3x4", "6x5"] {
        let (board, tables) = (deal(size(text), 3), ready(size(text)));
        let mut search = Search::new(&board);
        let mut previous = search.best().clone();
        for _ in 0..300 {
            search.advance(&tables, 777);
            assert!(search.best().moves.len() <= previous.moves.len());
            assert!(search.best().lower_bound >= previous.lower_bound);
            previous = search.best().clone();
        }
        assert_eq!(previous, solve(&board, &tables, 300 * 777));
    }
}

#[test]
fn an_offered_solution_is_checked_and_then_kept() {
    let board: Board = "8 6 7/2 5 4/3 0 1".parse().unwrap();
    let tables = ready(board.size());
    let shortest = solve(&board, &tables, DEFAULT_NODES).moves;
    let mut search = Search::new(&board);
    for wrong in ["", "U", "D2", &format!("{shortest}U")] {
        assert!(!search.offer(&wrong.parse().unwrap()), "{wrong}");
    }
    assert!(search.offer(&format!("DU{shortest}").parse().unwrap()));
    assert!(!search.offer(&Search::new(&board).best().moves));
    search.advance(&tables, DEFAULT_NODES);
    assert!(search.best().is_shortest());
    assert_eq!(search.best().moves, shortest);
}
