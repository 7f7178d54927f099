//! Building, storing and changing tables.

use tilework_engine::{
    Random,
    slide::{
        Board, Size,
        solver::{CacheError, DEFAULT_NODES, Search, Tables},
    },
};

use crate::{KORF_100, assert_solves, deal, published, ready, size, solve};

fn bytes_of(tables: &Tables) -> Vec<u8> {
    let mut bytes = Vec::new();
    tables.write_bytes(|piece| bytes.extend(piece));
    bytes
}

#[test]
fn stored_tables_come_back_whole_or_not_at_all() {
    let (board, tables) = (deal(size("3x3"), 5), ready(size("3x3")));
    let bytes = bytes_of(&tables);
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
        read(&bytes_of(&ready(size("2x3")))).err(),
        Some(CacheError::Unsuitable)
    );
}

#[test]
fn building_goes_on_from_stored_tables() {
    let size = size("2x5");
    let mut tables = Tables::new(size);
    while !tables.is_complete() {
        let stored = bytes_of(&tables).len();
        while bytes_of(&tables).len() == stored {
            tables.build(1_000);
        }
        tables = Tables::from_bytes(size, &bytes_of(&tables)).unwrap();
    }
    assert_eq!(bytes_of(&tables), bytes_of(&ready(size)));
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
fn the_large_tables_take_over_in_mid_search() {
    let mut tables = ready(Size::CLASSIC);
    let start = |(board, shortest): (Board, usize)| {
        let mut search = Search::new(&board);
        search.advance(&tables, 20_000);
        (board, shortest, search)
    };
    let searches: Vec<_> = published(KORF_100).map(start).collect();
    assert!(!tables.is_complete());
    tables.build(u64::MAX);
    assert!(tables.is_complete());
    for (board, shortest, mut search) in searches {
        search.advance(&tables, DEFAULT_NODES / 10);
        assert!(search.best().is_shortest(), "{board}");
        assert_eq!(search.best().moves.len(), shortest, "{board}");
        assert_solves(&board, search.best().moves.steps());
    }
}
