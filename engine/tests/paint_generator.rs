//! Paint's generator: fit levels, harder when asked, and the same ones for ever.

mod paint_support;

use paint_support::{lucky_wins, plain_search, wins};
use tilework_engine::{
    Random,
    paint::{Difficulty, Floor, Kind, Level, Recipe, Solver, Verdict, generate},
};

fn recipe(seed: u64, side: usize, difficulty: Difficulty, kinds: &[Kind]) -> Recipe {
    Recipe {
        seed,
        height: side,
        width: side,
        difficulty,
        kinds: kinds.to_vec(),
    }
}

fn kinds_in(level: &Level) -> Vec<Kind> {
    let has = |kind| {
        level.cells().any(|cell| match kind {
            Kind::Wall => level.floor(cell) == Floor::Wall,
            Kind::NestedTile => level.tile(cell).is_some_and(|tile| tile.layers().len() > 1),
            Kind::Painter => matches!(level.floor(cell), Floor::Painter(_)),
            Kind::LastingPainter => matches!(level.floor(cell), Floor::LastingPainter(_)),
            Kind::Ice => level.floor(cell) == Floor::Ice,
            Kind::SpareDot => level.floor(cell) == Floor::SpareDot,
        })
    };
    Kind::ALL.into_iter().filter(|&kind| has(kind)).collect()
}

#[test]
fn levels_have_a_true_par_and_only_the_kinds_allowed() {
    for kind in Kind::ALL {
        let mut uses = 0;
        for (seed, side) in [(1, 3), (2, 5), (3, 7)] {
            let level = generate(&recipe(seed, side, Difficulty::Easy, &[kind]));
            assert_eq!((level.height(), level.width()), (side, side));
            assert_eq!(level.par(), plain_search(&level.board()), "{level}");
            assert!(level.par() >= Some(3));
            assert!(kinds_in(&level).iter().all(|&used| used == kind), "{level}");
            uses += kinds_in(&level).len();
        }
        assert!(uses > 0, "{kind:?}");
    }
}

#[test]
fn harder_settings_raise_the_par_and_defeat_random_play() {
    let mut random = Random::from_seed(1);
    let [easy, medium, hard] = Difficulty::ALL.map(|difficulty| {
        let (mut moves, mut luck) = (0, 0);
        for seed in 0..4 {
            let level = generate(&recipe(seed, 4, difficulty, &Kind::ALL));
            let Verdict::Shortest(solution) = Solver::new(&level.board()).finish() else {
                panic!("{level}");
            };
            assert!(wins(&level.board(), &solution));
            assert_eq!(level.par(), Some(solution.len()));
            moves += solution.len();
            luck += lucky_wins(&level.board(), 4000, &mut random);
        }
        (moves, luck)
    });
    assert!(
        easy.0 < medium.0 && medium.0 < hard.0,
        "{easy:?} {medium:?} {hard:?}"
    );
    assert!(
        easy.1 > medium.1 && medium.1 > hard.1,
        "{easy:?} {medium:?} {hard:?}"
    );
}

#[test]
fn sizes_out_of_range_and_the_order_of_kinds_change_nothing() {
    let easy = |side, kinds: &[Kind]| generate(&recipe(u64::MAX, side, Difficulty::Easy, kinds));
    assert_eq!(
        easy(0, &[Kind::Ice, Kind::Wall, Kind::Ice]),
        easy(3, &[Kind::Wall, Kind::Ice])
    );
    assert_eq!(easy(usize::MAX, &[]).width(), *Recipe::SIDES.end());
}

#[test]
fn seeded_levels_never_change() {
    let grids = Difficulty::ALL.map(|difficulty| {
        let level = generate(&Recipe {
            width: 5,
            ..recipe(2, 4, difficulty, &Kind::ALL)
        });
        let grid = level.board().to_string();
        let rows = grid
            .lines()
            .map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "));
        rows.collect::<Vec<_>>().join(" / ")
    });
    assert_eq!(
        grids,
        [
            "goal R / B1 . . O1 B / ~ O O O . / + + O . . / . _r B2 . .",
            "goal R / . . R3 . . / . B1_o R3~ B . / O . + O O / . B . . .",
            "goal R / O G O4 G4 O / . G + ~ + / O _r . . O / . _o ~ . .",
        ]
    );
}
