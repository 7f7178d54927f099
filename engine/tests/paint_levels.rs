//! The shipped levels: true pars, no near-duplicates, and no piece without a part.

#![allow(clippy::unwrap_used, reason = "the helpers of a test may panic")]

mod paint_support;

use std::{collections::HashSet, fs, mem::discriminant, path::Path};

use paint_support::wins;
use tilework_engine::{
    Direction,
    paint::{Cell, Draft, Floor, Level, Solver, Verdict, chapters, shipped_levels},
};

/// Levels this close, in cells that differ, are near-duplicates.
const NEAR: usize = 3;

fn files() -> Vec<String> {
    let entries = |folder: &Path| {
        fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
    };
    let folders = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("levels"));
    let files = folders.flat_map(|folder| entries(&folder).collect::<Vec<_>>());
    files
        .map(|file| fs::read_to_string(file).unwrap())
        .collect()
}

#[test]
fn the_catalogue_holds_every_file_under_its_own_id_and_name() {
    for text in files() {
        let level: Level = text
            .parse()
            .unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert!(
            shipped_levels().any(|shipped| shipped.level == level),
            "{text}"
        );
    }
    let ids: HashSet<_> = shipped_levels().map(|shipped| shipped.id).collect();
    let names: HashSet<_> = shipped_levels()
        .map(|shipped| shipped.level.name())
        .collect();
    assert!(ids.len() >= 60 && !names.contains(""));
    assert_eq!([ids.len(), names.len()], [files().len(); 2]);
    assert!(ids.iter().all(|id| {
        id.chars()
            .all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '-'))
    }));
}

#[test]
fn every_chapter_opens_with_a_lesson() {
    for chapter in chapters() {
        assert_ne!(chapter.levels[0].level.lesson(), "", "{}", chapter.title);
    }
}

#[test]
fn every_level_is_solvable_at_its_par_and_no_less() {
    for shipped in shipped_levels() {
        let board = shipped.level.board();
        let Verdict::Shortest(moves) = Solver::with_budget(&board, 500_000).finish() else {
            panic!(
                "{} is unsolvable, or too slow to solve for a hint",
                shipped.id
            );
        };
        assert!(wins(&board, &moves), "{}", shipped.id);
        assert_eq!(shipped.level.par(), Some(moves.len()), "{}", shipped.id);
    }
}

/// The fewest cells that differ in more than hue, however the second level is turned or mirrored.
fn distance(one: &Draft, other: &Draft) -> usize {
    let look = |draft: &Draft, cell| {
        let tile = draft.tile(cell).map(|tile| {
            (
                tile.dots(),
                tile.layers().len(),
                tile.colour() == draft.goal(),
            )
        });
        (discriminant(&draft.floor(cell)), tile)
    };
    let differences = (0..8).filter_map(|symmetry| {
        let [flip_rows, flip_columns, transpose] = [1, 2, 4].map(|bit| symmetry & bit != 0);
        let turn = |row, col| {
            if transpose {
                Cell::new(col, row)
            } else {
                Cell::new(row, col)
            }
        };
        let differs = |&cell: &Cell| {
            let row = if flip_rows {
                one.height() - 1 - cell.row
            } else {
                cell.row
            };
            let col = if flip_columns {
                one.width() - 1 - cell.col
            } else {
                cell.col
            };
            look(one, cell) != look(other, turn(row, col))
        };
        let fits = turn(one.height(), one.width()) == Cell::new(other.height(), other.width());
        fits.then(|| one.cells().filter(differs).count())
    });
    differences.min().unwrap_or(usize::MAX)
}

#[test]
fn no_two_levels_are_nearly_the_same() {
    let [original, disguised] = [
        "2 3 B  0 0 M B 2  1 2 I R  0 1 W",
        "3 2 G  2 0 M G 2  0 1 I Y  1 0 W",
    ];
    assert_eq!(
        distance(&original.parse().unwrap(), &disguised.parse().unwrap()),
        0
    );
    for (index, one) in shipped_levels().enumerate() {
        for other in shipped_levels().skip(index + 1) {
            assert!(
                distance(&one.level, &other.level) > NEAR,
                "{} and {}",
                one.id,
                other.id
            );
        }
    }
}

/// The cell, and with it any stretch of wall or ice that it is part of.
fn stretch(draft: &Draft, cell: Cell) -> HashSet<Cell> {
    let floor = draft.floor(cell);
    let (mut cells, mut waiting) = (HashSet::new(), vec![cell]);
    while let Some(cell) = waiting.pop() {
        if cells.insert(cell) && matches!(floor, Floor::Wall | Floor::Ice) {
            let beside = Direction::ALL.into_iter().filter_map(|way| cell.step(way));
            let on_board =
                beside.filter(|next| next.row < draft.height() && next.col < draft.width());
            waiting.extend(on_board.filter(|&next| draft.floor(next) == floor));
        }
    }
    cells
}

/// The pieces that the par doesn't depend on, but for tiles that the solution plays or paints.
fn idle_cells(level: &Draft) -> HashSet<Cell> {
    let solve = |draft: &Draft| Solver::new(&draft.board()).finish();
    let keeps_par = |draft: &Draft| solve(draft).solution().map(<[_]>::len) == level.par();
    let (mut board, mut active) = (level.board(), HashSet::new());
    for &played in solve(level).solution().unwrap() {
        let outcome = board.make(played).unwrap();
        active.extend(
            outcome
                .painted
                .iter()
                .map(|painted| painted.tile)
                .chain([outcome.tile]),
        );
    }
    let mut idle = HashSet::new();
    for (id, (cell, _)) in level.board().tiles().enumerate() {
        let mut without = level.clone();
        without.set_tile(cell, None);
        if !active.contains(&id) && keeps_par(&without) {
            idle.insert(cell);
        }
    }
    for cell in level
        .cells()
        .filter(|&cell| level.floor(cell) != Floor::Plain)
    {
        let (cells, mut without) = (stretch(level, cell), level.clone());
        cells
            .iter()
            .for_each(|&cell| without.set_floor(cell, Floor::Plain));
        if cells.iter().min() == Some(&cell) && keeps_par(&without) {
            idle.extend(cells);
        }
    }
    idle
}

#[test]
fn the_pieces_that_play_no_part_are_those_marked_as_decoys() {
    let wrong: Vec<_> = files()
        .into_iter()
        .filter_map(|text| {
            let decoys = text
                .lines()
                .filter(|line| line.ends_with("// decoy"))
                .map(|line| {
                    let mut numbers = line.split(' ').map(|word| word.parse().unwrap());
                    Cell::new(numbers.next().unwrap(), numbers.next().unwrap())
                });
            let level: Level = text.parse().unwrap();
            let idle = idle_cells(&level);
            (idle != decoys.collect()).then(|| format!("{}: {idle:?}", level.name()))
        })
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}
