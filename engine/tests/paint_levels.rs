//! The shipped levels: true pars, a smooth curve, no near-duplicates, and no piece without a part.

#![allow(clippy::unwrap_used, reason = "the helpers of a test may panic")]

mod paint_support;

use std::{
    collections::{HashMap, HashSet},
    fs,
    mem::discriminant,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use paint_support::{Prospects, STEEPEST_STEP, lucky_wins, steps, wins};
use tilework_engine::{
    Direction, Random,
    paint::{Cell, Draft, Floor, Level, Shipped, Solver, Verdict, chapters, shipped_levels},
};

/// Levels this close, in cells that differ, are near-duplicates.
const NEAR: usize = 3;

/// The id and par of each released level. Players' stars are stored by the one and earned by the other.
const RELEASED: &str = include_str!("paint_support/released.txt");

static PROSPECTS: LazyLock<HashMap<&str, Prospects>> = LazyLock::new(|| {
    let rate = |shipped: &Shipped| (shipped.id, Prospects::of(&shipped.level.board()));
    shipped_levels().map(rate).collect()
});

fn released() -> HashMap<&'static str, usize> {
    let lines = RELEASED.lines().map(|line| line.split_once(' ').unwrap());
    lines.map(|(id, par)| (id, par.parse().unwrap())).collect()
}

fn paths() -> Vec<PathBuf> {
    let entries = |folder: &Path| {
        fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
    };
    let folders = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("levels"));
    folders
        .flat_map(|folder| entries(&folder).collect::<Vec<_>>())
        .collect()
}

fn files() -> Vec<String> {
    paths()
        .into_iter()
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

fn shipped_as(text: &str) -> &'static Shipped {
    let level: Level = text.parse().unwrap();
    shipped_levels()
        .find(|shipped| shipped.level == level)
        .unwrap()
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
    assert!(ids.len() >= 120 && !names.contains(""));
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
fn the_released_levels_keep_their_ids_and_pars() {
    assert_eq!(released().len(), 73);
    for (id, par) in released() {
        let shipped = shipped_levels().find(|shipped| shipped.id == id);
        assert_eq!(shipped.and_then(|it| it.level.par()), Some(par), "{id}");
    }
}

#[test]
fn every_later_level_states_its_idea() {
    let released = released();
    for text in files() {
        let id = shipped_as(&text).id;
        let idea = text.lines().next().unwrap().strip_prefix("// Idea: ");
        assert!(
            released.contains_key(id) || idea.is_some_and(|idea| !idea.is_empty()),
            "{id}"
        );
    }
}

#[test]
fn the_challenges_are_the_files_so_named_and_stand_last() {
    for path in paths() {
        let shipped = shipped_as(&fs::read_to_string(&path).unwrap());
        let is_so_named = path.to_str().unwrap().ends_with(".challenge.txt");
        assert_eq!(shipped.is_challenge(), is_so_named, "{}", shipped.id);
    }
    for chapter in chapters() {
        let marks: Vec<_> = chapter.levels.iter().map(Shipped::is_challenge).collect();
        assert!(!marks[0] && marks.is_sorted(), "{}", chapter.title);
    }
}

#[test]
fn each_piece_first_appears_in_the_level_that_opens_its_chapter() {
    let check = |title: &str, is_piece: fn(&Draft, Cell) -> bool| {
        let has_piece = |it: &&Shipped| it.level.cells().any(|cell| is_piece(&it.level, cell));
        let chapter = chapters().iter().find(|it| it.title == title).unwrap();
        let first = shipped_levels().find(has_piece).unwrap();
        assert_eq!(first.id, chapter.levels[0].id, "{title}");
    };
    check("Walls", |level, cell| level.floor(cell) == Floor::Wall);
    check("Nested tiles", |level, cell| {
        level.tile(cell).is_some_and(|tile| tile.layers().len() > 1)
    });
    check("Painters", |level, cell| {
        matches!(level.floor(cell), Floor::Painter(_))
    });
    check("Lasting painters", |level, cell| {
        matches!(level.floor(cell), Floor::LastingPainter(_))
    });
    check("Ice", |level, cell| level.floor(cell) == Floor::Ice);
    check("Spare dots", |level, cell| {
        level.floor(cell) == Floor::SpareDot
    });
}

#[test]
fn the_odds_are_those_of_random_play() {
    // Half of the games paint at once. The rest step away, must step back, and have one dot left
    // for an even chance.
    let corridor: Level = "1 3 B  0 1 M B 3  0 2 I R".parse().unwrap();
    let expected = Prospects {
        chance: 0.75,
        longest_win: Some(3),
    };
    assert_eq!(Prospects::of(&corridor.board()), expected);

    const GAMES: usize = 10_000;
    let mut random = Random::from_seed(1);
    for chapter in chapters() {
        let Shipped { id, level } = &chapter.levels[1];
        let expected = PROSPECTS[id].chance * GAMES as f64;
        let won = lucky_wins(&level.board(), GAMES, &mut random) as f64;
        assert!((won - expected).abs() <= 4.0 * expected.sqrt(), "{id}");
    }
}

#[test]
fn the_main_path_has_no_cliff() {
    let example: Vec<_> = steps(&[4.0, 2.0, 12.0]).collect();
    assert_eq!(example, [None, Some(0.5), Some(3.0)]);
    for chapter in chapters() {
        let path = chapter.levels.iter().filter(|it| !it.is_challenge());
        let odds: Vec<_> = path.clone().map(|it| PROSPECTS[it.id].odds()).collect();
        for (shipped, step) in path.zip(steps(&odds)) {
            assert!(
                step.is_none_or(|step| step <= STEEPEST_STEP),
                "{} is {step:?} times harder",
                shipped.id
            );
        }
    }
}

#[test]
fn at_least_half_of_the_levels_can_be_won_in_more_than_par() {
    let longer = shipped_levels().filter(|it| PROSPECTS[it.id].longest_win > it.level.par());
    let (longer, all) = (longer.count(), shipped_levels().count());
    assert!(2 * longer >= all, "{longer} of {all}");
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
