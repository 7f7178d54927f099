//! Paint's solver, held to a plain search and to its promises about budgets and advice.

mod paint_support;

use paint_support::{Scatter, plain_search, random_game, small_draft, wins};
use tilework_engine::{
    Random,
    paint::{Advice, Adviser, Board, Cell, Draft, Floor, Solver, Tile, Verdict, shipped_levels},
};

/// The par that the solver proves, after checking that its moves win.
fn proved_par(board: &Board) -> Option<usize> {
    let verdict = Solver::new(board).finish();
    assert!(
        matches!(verdict, Verdict::Shortest(_) | Verdict::Unsolvable),
        "{board}"
    );
    let moves = verdict.solution()?;
    assert!(wins(board, moves), "{board}\n{moves:?}");
    Some(moves.len())
}

#[test]
fn agrees_with_the_plain_search_on_small_levels() {
    let mut random = Random::from_seed(1);
    let (mut long, mut unsolvable) = (0, 0);
    for _ in 0..10_000 {
        let board = small_draft(&mut random).board();
        let par = plain_search(&board);
        assert_eq!(proved_par(&board), par, "{board}");
        long += usize::from(par >= Some(4));
        unsolvable += usize::from(par.is_none());
    }
    assert!(long > 500 && unsolvable > 1000, "{long}, {unsolvable}");
}

#[test]
fn a_level_walled_in_on_a_large_board_keeps_its_par() {
    let mut random = Random::from_seed(2);
    for _ in 0..2000 {
        let small = small_draft(&mut random);
        let (height, width) = (7 + random.below(6), 7 + random.below(6));
        let top = random.below(height - small.height() + 1);
        let left = random.below(width - small.width() + 1);
        let mut large = Draft::new(height, width, small.goal()).unwrap();
        large
            .cells()
            .for_each(|cell| large.set_floor(cell, Floor::Wall));
        for cell in small.cells() {
            let moved = Cell::new(cell.row + top, cell.col + left);
            large.set_floor(moved, small.floor(cell));
            large.set_tile(moved, small.tile(cell));
        }
        assert_eq!(
            proved_par(&large.board()),
            proved_par(&small.board()),
            "{large}"
        );
    }
}

fn roomy(seed: u64) -> Board {
    let scatter = Scatter {
        height: 5,
        width: 7,
        colours: 3,
        tiles: 16,
        mobile: 6,
        dots: 15,
        nested: 1,
        floors: 4,
    };
    scatter.draft(&mut Random::from_seed(seed)).board()
}

#[test]
fn slices_do_not_change_the_verdict() {
    for board in (0..12).map(roomy) {
        let mut sliced = Solver::with_budget(&board, 50_000);
        let verdict = std::iter::repeat_with(|| sliced.run(777)).flatten().next();
        assert_eq!(verdict, Some(Solver::with_budget(&board, 50_000).finish()));
    }
}

#[test]
fn a_spent_budget_gives_any_solution_or_unknown_but_never_unsolvable() {
    let (mut found, mut unknown) = (0, 0);
    for board in (0..40).map(roomy) {
        let Verdict::Shortest(shortest) = Solver::with_budget(&board, 200_000).finish() else {
            continue;
        };
        for budget in [0, 100, 10_000, 30_000] {
            let verdict = Solver::with_budget(&board, budget).finish();
            match &verdict {
                Verdict::Shortest(moves) => assert_eq!(moves.len(), shortest.len()),
                Verdict::Found(_) => found += 1,
                Verdict::Unknown => unknown += 1,
                Verdict::Unsolvable => panic!("{board}"),
            }
            assert!(verdict.solution().is_none_or(|moves| wins(&board, moves)));
        }
    }
    assert!(found > 0 && unknown > 0, "{found}, {unknown}");
}

#[test]
fn the_largest_levels_stop_at_the_budget() {
    let mut random = Random::from_seed(3);
    for (tiles, mobile, nested) in [(144, 144, 120), (100, 60, 10), (40, 20, 0), (10, 3, 2)] {
        let scatter = Scatter {
            height: 12,
            width: 12,
            colours: 6,
            tiles,
            mobile,
            dots: mobile * 9,
            nested,
            floors: 30,
        };
        let board = scatter.draft(&mut random).board();
        let mut solver = Solver::with_budget(&board, 40_000);
        assert_eq!(solver.finish(), Verdict::Unknown, "{board}");
        let nodes = solver.progress().nodes;
        assert!((40_000..=40_000 + 4 * 144).contains(&nodes), "{nodes}");
    }
}

#[test]
fn crowded_levels_of_the_largest_size_get_a_solution() {
    let mut random = Random::from_seed(6);
    for (tiles, mobile) in [(144, 144), (144, 40), (100, 60), (40, 20)] {
        let scatter = Scatter {
            height: 12,
            width: 12,
            colours: 2,
            tiles,
            mobile,
            dots: mobile * 9,
            nested: 2,
            floors: 4,
        };
        let board = scatter.draft(&mut random).board();
        let verdict = Solver::with_budget(&board, 100_000).finish();
        assert!(
            verdict.solution().is_some_and(|moves| wins(&board, moves)),
            "{board}\n{verdict:?}"
        );
    }
}

#[test]
fn advice_names_the_fewest_moves_to_undo() {
    let mut random = Random::from_seed(4);
    let mut rescues = 0;
    for _ in 0..500 {
        let start = small_draft(&mut random).board();
        let (line, _) = random_game(&start, &mut random);
        let mut adviser = Adviser::new(&start, line.clone()).unwrap();
        let Advice { undo, verdict } = std::iter::repeat_with(|| adviser.run(50))
            .flatten()
            .next()
            .unwrap();
        let par_after_undoing = |undone: usize| {
            let mut board = start.clone();
            for &played in &line[..line.len() - undone] {
                board.make(played);
            }
            plain_search(&board)
        };
        assert!((0..undo).all(|undone| par_after_undoing(undone).is_none()));
        assert_eq!(verdict.solution().map(<[_]>::len), par_after_undoing(undo));
        assert_eq!(
            verdict == Verdict::Unsolvable,
            plain_search(&start).is_none()
        );
        rescues += usize::from(undo > 0 && verdict != Verdict::Unsolvable);
    }
    assert!(rescues > 50, "{rescues}");
}

#[test]
fn an_impossible_line_gets_no_advice() {
    let board = "1 2 B  0 0 M B 1  0 1 I R"
        .parse::<Draft>()
        .unwrap()
        .board();
    let played = board.moves().next().unwrap();
    assert!(Adviser::new(&board, [played, played]).is_none());
}

/// These have the large groups, gaps and bridges that random small levels lack.
#[test]
fn agrees_with_the_plain_search_late_in_shipped_levels() {
    let mut random = Random::from_seed(5);
    let mut solvable = 0;
    for shipped in shipped_levels() {
        let mut board = shipped.level.board();
        for &played in Solver::new(&board).finish().solution().unwrap() {
            if board.tiles().map(|(_, tile)| tile.dots()).sum::<u8>() <= 6 {
                // A dot more anywhere opens other ways to win, and to lose.
                let mut draft = Draft::new(board.height(), board.width(), board.goal()).unwrap();
                let richer = random.below(board.tiles().len());
                board
                    .cells()
                    .for_each(|cell| draft.set_floor(cell, board.floor(cell)));
                for (id, (cell, tile)) in board.tiles().enumerate() {
                    let dots = tile.dots() + u8::from(id == richer);
                    draft.set_tile(cell, Tile::new(tile.layers(), dots).ok());
                }
                let par = plain_search(&draft.board());
                assert_eq!(proved_par(&draft.board()), par, "{draft}");
                solvable += usize::from(par.is_some());
            }
            board.make(played);
        }
    }
    assert!(solvable > 300, "{solvable}");
}
