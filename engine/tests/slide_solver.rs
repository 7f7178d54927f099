//! The Slide solver, checked against breadth-first search and by replaying what it finds.

#![cfg(test)]

use std::collections::{HashMap, hash_map::Entry};

use tilework_engine::{
    Direction, Random,
    slide::{
        Board, Difficulty, Move, Moves, Size, shuffle,
        solver::{Best, CacheError, DEFAULT_NODES, Review, Search, Tables},
        teach,
    },
};

/// The small boards, with their published counts of positions and greatest distances.
const SMALL: [(&str, usize, usize); 6] = [
    ("2x2", 12, 6),
    ("2x3", 360, 21),
    ("3x2", 360, 21),
    ("2x4", 20_160, 36),
    ("4x2", 20_160, 36),
    ("3x3", 181_440, 31),
];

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
    let mut seen = HashMap::from([(Board::solved(size), ())]);
    let mut index = 0;
    while let Some((board, distance)) = found.get(index).cloned() {
        for next in Direction::ALL
            .map(|step| after(&board, step))
            .into_iter()
            .flatten()
        {
            if let Entry::Vacant(entry) = seen.entry(next.clone()) {
                entry.insert(());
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
    let lines = include_str!("../benches/positions/korf100.tsv").lines();
    for line in lines.filter(|line| !line.starts_with('#')) {
        let fields: Vec<&str> = line.split('\t').collect();
        let best = solve(&fields[1].parse().unwrap(), &tables, DEFAULT_NODES);
        assert!(best.is_shortest(), "{line}");
        assert_eq!(best.moves.len().to_string(), fields[2], "{line}");
    }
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
        let first = solve(&board, &no_tables, 0).moves.len();
        let later = solve(&board, &no_tables, size.area() as u64 * 4_000)
            .moves
            .len();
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
fn a_search_takes_up_tables_as_they_are_built() {
    let board = deal(size("4x3"), 4);
    let (mut search, mut tables) = (Search::new(&board), Tables::new(board.size()));
    search.advance(&ready(size("3x3")), 10_000);
    let mut progress = vec![tables.progress()];
    while !tables.is_complete() {
        search.advance(&tables, 1_000);
        tables.build(20_000);
        progress.push(tables.progress());
    }
    assert!(progress.len() > 10 && progress.is_sorted());
    assert_eq!((progress[0], tables.progress()), (0.0, 1.0));
    search.advance(&tables, DEFAULT_NODES);
    assert!(search.best().is_shortest());
    assert_eq!(
        search.best().moves.len(),
        solve(&board, &tables, DEFAULT_NODES).moves.len()
    );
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

#[test]
fn stored_tables_come_back_whole_or_not_at_all() {
    let (board, tables) = (deal(size("3x3"), 5), ready(size("3x3")));
    let bytes = tables.to_bytes();
    let read = |bytes: &[u8]| Tables::from_bytes(board.size(), bytes);
    assert_eq!(
        solve(&board, &read(&bytes).unwrap(), 9_999),
        solve(&board, &tables, 9_999)
    );

    let mut random = Random::from_seed(6);
    for _ in 0..200 {
        let mut damaged = bytes.clone();
        damaged[random.below(bytes.len())] ^= 1 << random.below(8);
        assert_eq!(read(&damaged).err(), Some(CacheError::Damaged));
        let cut = &bytes[..random.below(bytes.len())];
        assert_eq!(read(cut).err(), Some(CacheError::Damaged));
    }
    assert_eq!(read(&[]).err(), Some(CacheError::Damaged));
    assert_eq!(read(&[0; 64]).err(), Some(CacheError::Damaged));
    assert_eq!(
        read(&ready(size("2x3")).to_bytes()).err(),
        Some(CacheError::Unsuitable)
    );
}

#[test]
fn building_goes_on_from_stored_tables() {
    let size = size("2x5");
    let mut tables = Tables::new(size);
    while !tables.is_complete() {
        let stored = tables.to_bytes().len();
        while tables.to_bytes().len() == stored {
            tables.build(1_000);
        }
        tables = Tables::from_bytes(size, &tables.to_bytes()).unwrap();
    }
    assert_eq!(tables.to_bytes(), ready(size).to_bytes());
}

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
