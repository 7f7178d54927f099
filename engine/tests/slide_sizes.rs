//! Whatever is written, read or solved, at every size of board.

#![cfg(test)]

use tilework_engine::{
    Direction, Random,
    history::{Action, Event},
    slide::{
        Board, BoardError, Category, Deal, Difficulty, GAP, Game, Mode, Move, Moves, SavedGame,
        Size, fringe, fringe_count,
        method::{Aim, Goal, Part, Solve, Way, fewest},
        shuffle,
        solver::{DEFAULT_NODES, Search, Tables},
        stats::{GameResult, Page, Replay, ResultId},
        teach,
    },
};

fn largest() -> Size {
    Size::new(16, 16).unwrap()
}

fn deal(size: Size) -> Board {
    let seed = (size.cols() * 100 + size.rows()) as u64;
    shuffle(size, Difficulty::VeryHard, &mut Random::from_seed(seed))
}

fn after(board: &Board, moves: &Moves) -> Board {
    let mut board = board.clone();
    moves.iter().for_each(|slide| assert!(board.slide(slide)));
    board
}

fn taught(board: &Board) -> Moves {
    let stages = teach(board);
    let steps = stages.iter().flat_map(|stage| stage.moves.steps());
    steps.copied().collect()
}

fn play(game: &mut Game, slides: impl IntoIterator<Item = Move>) {
    for slide in slides {
        let (at, action) = (game.events().len() as u32 * 150, Action::Move(slide));
        assert!(game.apply(Event { at, action }).is_some(), "{slide}");
    }
}

/// Twice round the rim, a whole side at a time.
fn round_the_rim(size: Size) -> Vec<Move> {
    use Direction::{Down, Left, Right, Up};
    let (across, down) = (size.cols() - 1, size.rows() - 1);
    let sides = [(Down, down), (Right, across), (Up, down), (Left, across)];
    let sides = sides.map(|(way, tiles)| Move::new(way, tiles).unwrap());
    sides.repeat(2)
}

#[test]
fn sides_go_from_2_to_16() {
    assert_eq!(Size::all().count(), 15 * 15);
    assert!(Size::new(17, 2).is_err() && Size::new(2, 17).is_err());
    assert!(Move::new(Direction::Up, 16).is_none());
    let moves: Moves = "U9U R15R D12".parse().unwrap();
    assert_eq!((moves.len(), &*moves.to_string()), (38, "U10R15RD12"));
}

#[test]
fn a_board_has_each_tile_once_and_its_faults_are_named() {
    for size in Size::all() {
        let (solved, last) = (Board::solved(size), size.area() - 1);
        let mut numbers = Vec::from_iter((1..=last).chain([0]));
        assert_eq!(Board::new(size, &numbers), Ok(solved.clone()));
        assert!(solved.is_solved() && solved.finished_rows() == size.rows());
        let fringes = (1..=last).map(|tile| fringe(size, solved.home(tile as u8)));
        assert_eq!(fringes.max(), Some(fringe_count(size) - 1));

        numbers.swap(last - 2, last - 1);
        let swap = BoardError::Unsolvable(last as u8 - 1, last as u8);
        assert_eq!(Board::new(size, &numbers), Err(swap));
        numbers[last - 2] = 0;
        let (repeated, missing) = (GAP, last as u8);
        let twice = BoardError::Repeated { repeated, missing };
        assert_eq!(Board::new(size, &numbers), Err(twice));
    }
}

#[test]
fn a_position_comes_back_from_a_link_and_from_a_scramble() {
    for size in Size::all() {
        let board = deal(size);
        let link = format!("https://example.org/#/slide?p={board}&moves=9").replace(' ', "+");
        assert_eq!(link.parse(), Ok(board));

        let slides = round_the_rim(size);
        let scramble = String::from_iter(slides.iter().map(Move::to_string));
        let mut board = Board::solved(size);
        slides.iter().for_each(|&slide| assert!(board.slide(slide)));
        assert_eq!(Board::read(&scramble, size), Ok(board));
    }
}

#[test]
fn a_game_with_the_longest_slides_comes_back_from_its_save_its_result_and_its_replay() {
    for size in Size::all() {
        let (slides, mut start) = (round_the_rim(size), Board::solved(size));
        slides.iter().for_each(|&slide| assert!(start.slide(slide)));
        let mut game = Game::new(Deal::given(start));
        play(&mut game, slides.iter().rev().map(|it| it.reversed()));
        assert!(game.is_won(), "{size}");

        // A replay's link holds the log unescaped.
        let is_safe = |letter: char| letter.is_ascii_alphanumeric() || letter == '.';
        assert!(game.log().chars().all(is_safe), "{}", game.log());

        let saved = SavedGame { game, clock: 2_000 };
        let loaded: SavedGame = saved.to_string().parse().unwrap();
        assert_eq!(loaded.game.events(), saved.game.events());
        assert_eq!(loaded.game.score(), saved.game.score());

        let result = GameResult::new(ResultId::named("a"), 1, &saved.game).unwrap();
        let json = serde_json::to_string(&result).unwrap();
        assert_eq!(serde_json::from_str::<GameResult>(&json).unwrap(), result);
        let mut page = Page::default();
        page.admit(&result);
        assert_eq!(Page::try_from(String::from(page.clone())), Ok(page));

        let (replay, mut shown) = (
            Replay::new(loaded.game),
            Game::new(result.game().deal().clone()),
        );
        replay.wind(&mut shown, slides.len());
        assert!(shown.is_won(), "{size}");
        assert_eq!(replay.splits().len(), size.rows() - 1);
    }
}

#[test]
fn a_relay_from_the_largest_board_is_won_and_saved() {
    let category = Category {
        size: largest(),
        difficulty: Difficulty::Hard,
        mode: Mode::Relay,
    };
    let deal = Deal::shuffled(category, &mut Random::from_seed(1));
    let mut game = Game::new(deal.clone());
    for board in deal.boards() {
        play(&mut game, taught(board).iter());
    }
    let text = SavedGame { game, clock: 0 }.to_string();
    let game = text.parse::<SavedGame>().unwrap().game;
    assert!(game.is_won());
    assert_eq!(game.stage(), 14);
}

/// Teach me follows these hints too.
#[test]
fn the_method_solves_every_size_and_the_review_finds_its_stages() {
    for size in Size::all() {
        let by_rows = (size.cols() + size.rows()) % 2 == 0;
        let next = if by_rows {
            Aim::next_by_rows
        } else {
            Aim::next
        };
        let mut game = Game::new(Deal::given(deal(size)));
        while let Some(aim) = next(game.board()) {
            assert!(
                !aim.moves.is_empty() && game.events().len() < 20_000,
                "{size}"
            );
            let moved = after(game.board(), &aim.moves);
            let is_home = |&tile| moved.tile_at(moved.home(tile)) == Some(tile);
            assert!(aim.finished.iter().all(is_home), "{size}");
            play(&mut game, aim.moves.iter());
        }
        assert!(game.is_won(), "{size}");

        let solve = Solve::all_of(&game).remove(0);
        if solve.way == Way::Whole {
            assert!(size.rows() <= 3, "{size}");
            continue;
        }
        let steps = solve.stages.iter().flat_map(|stage| stage.moves.steps());
        assert_eq!(steps.copied().collect::<Moves>(), game.line());
        for stage in &solve.stages {
            assert!(stage.goal.is_met(&after(&stage.start, &stage.moves)));
        }
    }
}

#[test]
fn a_stage_is_bettered_at_every_length_of_side() {
    for side in 11..=16 {
        let board = deal(Size::new(side, side).unwrap());
        let mut game = Game::new(Deal::given(board.clone()));
        play(&mut game, taught(&board).iter());
        let stages = Solve::all_of(&game).remove(0).stages;
        // The first and the last stage have the lowest and the highest tiles and cells.
        let is_first = side % 2 == 1;
        let stage = &stages[if is_first { 0 } else { side - 2 }];
        let found = fewest(&stage.start, stage.goal, Some(&stage.moves)).unwrap();
        assert!(stage.goal.is_met(&after(&stage.start, &found.moves)));
        // In the last two rows there is so little room that the method may be the best that is found.
        assert!(
            found.moves.len() + usize::from(is_first) <= stage.moves.len(),
            "{side}"
        );
    }
}

#[test]
fn the_whole_of_the_largest_board_as_one_stage_gets_an_unproven_answer() {
    let board = deal(largest());
    let goal = Goal::new(&board, 0, 0, Part::Rest).unwrap();
    let found = fewest(&board, goal, None).unwrap();
    assert!(after(&board, &found.moves).is_solved() && !found.is_proven);
}

#[test]
fn a_hint_on_the_largest_board_is_far_shorter_than_the_method() {
    let board = deal(largest());
    let mut search = Search::new(&board);
    search.advance(&Tables::new(largest()), DEFAULT_NODES);
    let moves = &search.best().moves;
    assert!(after(&board, moves).is_solved());
    assert!(
        moves.len() * 10 <= taught(&board).len() * 7,
        "{}",
        moves.len()
    );
    assert_eq!(moves.to_string().parse().as_ref(), Ok(moves));
}

#[test]
fn the_grids_steps_put_every_cell_in_order_once() {
    for (cols, rows) in Size::SIDES.flat_map(|cols| Size::SIDES.map(move |rows| (cols, rows))) {
        let size = Size::new(cols, rows).unwrap();
        let steps = tilework_engine::slide::GridStep::all(size);
        assert_eq!(steps.len() == 1, cols.max(rows) <= 5);
        for cell in (0..size.area()).map(|index| size.cell(index)) {
            let solving = steps
                .iter()
                .filter(|it| !it.is_halved() && it.group(cell).is_some());
            assert_eq!(solving.count(), 1, "{size}");
        }
    }
}
