//! The method's hints, its lessons, and the review of a solve by stages.

#![cfg(test)]

use std::collections::{HashSet, VecDeque};

use tilework_engine::{
    Direction, Random,
    history::{Action, Event},
    slide::{
        Board, Deal, Difficulty, GAP, Game, Move, Moves, Size,
        method::{Aim, Drill, Goal, Help, Lesson, Part, Solve, Task, Way, fewest},
        shuffle,
    },
};

const LESSONS: [Lesson; 8] = [
    Lesson::Gap,
    Lesson::OneTile,
    Lesson::GoRound,
    Lesson::LastTwo,
    Lesson::Stuck,
    Lesson::LastRows,
    Lesson::Small,
    Lesson::Large,
];

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

fn first_move(aim: &Aim) -> Move {
    Move::single(aim.moves.steps()[0])
}

fn after(board: &Board, moves: &Moves) -> Board {
    let mut board = board.clone();
    moves.iter().for_each(|slide| assert!(board.slide(slide)));
    board
}

/// Asks afresh after every move, as a player who only follows hints does.
fn follow_hints(mut board: Board, next: fn(&Board) -> Option<Aim>) -> Moves {
    let (mut seen, mut steps) = (HashSet::new(), Vec::new());
    while let Some(aim) = next(&board) {
        assert!(seen.insert(board.to_string()), "a circle at {board}");
        assert!(!aim.moves.is_empty(), "no way on from {board}");
        let moved = board.tiles_moved_by(first_move(&aim));
        assert!(moved.len() == 1 && !aim.finished.contains(&moved[0]));
        board.slide(first_move(&aim));
        steps.push(aim.moves.steps()[0]);
    }
    assert!(board.is_solved());
    steps.into_iter().collect()
}

fn neighbours(board: &Board) -> impl Iterator<Item = (Board, u8)> {
    Direction::ALL.into_iter().filter_map(|step| {
        let (tile, mut next) = (
            *board.tiles_moved_by(Move::single(step)).first()?,
            board.clone(),
        );
        next.slide(Move::single(step)).then_some((next, tile))
    })
}

#[test]
fn hints_alone_solve_a_board_from_any_point_of_a_game() {
    let mut random = Random::from_seed(1);
    // Asking after every move is slow on larger boards, where `slide_sizes` follows whole hints.
    for size in Size::all().filter(|size| size.cols().max(size.rows()) <= 10) {
        for round in 0..(400 / size.area().pow(2) * 8).max(1) {
            let start = shuffle(size, Difficulty::VeryHard, &mut random);
            let next = [Aim::next, Aim::next_by_rows][round % 2];
            let solution = follow_hints(start.clone(), next);
            // Part of the way there, and then astray.
            let part = solution.steps()[..random.below(solution.len())].iter();
            let mut board = after(&start, &part.copied().collect());
            for _ in 0..random.below(20) {
                board.slide(Move::single(Direction::ALL[random.below(4)]));
            }
            follow_hints(board, Aim::next);
        }
    }
}

#[test]
fn hints_solve_every_position_of_the_narrow_boards() {
    for size in ["2x2", "3x2", "2x3", "4x2", "2x4"].map(size) {
        let mut queue = VecDeque::from([Board::solved(size)]);
        let (mut seen, mut solved) = (HashSet::new(), HashSet::new());
        while let Some(start) = queue.pop_front() {
            queue.extend(
                neighbours(&start)
                    .map(|it| it.0)
                    .filter(|it| seen.insert(it.to_string())),
            );
            let (mut board, mut path) = (start, HashSet::new());
            while let Some(aim) = Aim::next(&board).filter(|_| !solved.contains(&board.to_string()))
            {
                assert!(
                    path.insert(board.to_string()) && !aim.moves.is_empty(),
                    "stuck at {board}"
                );
                board.slide(first_move(&aim));
            }
            solved.extend(path);
        }
        assert_eq!(solved.len() + 1, (1..=size.area()).product::<usize>() / 2);
    }
}

/// The moves that the words alone allow: the tile goes a step nearer, and the gap by any shortest way round.
fn moves_by_words(board: &Board, aim: &Aim, random: &mut Random) -> Vec<Board> {
    let held = aim
        .partner
        .filter(|_| matches!(aim.task, Task::Tuck | Task::Repark));
    let apart = |board: &Board| {
        let cell = board.cell_of(aim.tile).unwrap();
        cell.row.abs_diff(aim.target.row) + cell.col.abs_diff(aim.target.col)
    };
    let (mut queue, mut seen, mut ways) = (
        VecDeque::from([vec![board.clone()]]),
        HashSet::new(),
        Vec::new(),
    );
    while let Some(way) = queue.pop_front() {
        let mut next = Vec::from_iter(neighbours(&way[way.len() - 1]));
        next.retain(|(_, tile)| !aim.finished.contains(tile) && Some(*tile) != held);
        let turn = random.below(4) % next.len().max(1);
        next.rotate_left(turn);
        for (after, tile) in next {
            let longer = [&way[..], std::slice::from_ref(&after)].concat();
            if tile == aim.tile && apart(&after) < apart(board) {
                ways.push(longer);
            } else if tile != aim.tile && after.gap() != board.gap() && seen.insert(after.gap()) {
                queue.push_back(longer);
            }
        }
    }
    assert!(!ways.is_empty(), "{aim:?} can't be followed on {board}");
    ways.retain({
        let shortest = ways[0].len();
        move |way| shortest > 2 || way.len() == 2
    });
    ways.swap_remove(random.below(ways.len())).split_off(1)
}

#[test]
fn the_words_alone_solve_a_board_whichever_way_round_the_gap_is_taken() {
    let mut random = Random::from_seed(7);
    for (name, rounds) in [
        ("3x3", 200),
        ("4x2", 300),
        ("6x2", 100),
        ("2x5", 100),
        ("4x4", 150),
        ("6x5", 10),
    ] {
        for _ in 0..rounds {
            let mut board = shuffle(size(name), Difficulty::VeryHard, &mut random);
            let (mut aims, mut parked) = (0, None);
            while let Some(aim) = Aim::next_by_rows(&board) {
                aims += 1;
                assert!(
                    aims < 10 * board.size().area(),
                    "no end to {aim:?} on {board}"
                );
                match aim.task {
                    Task::Free => assert_ne!(aim.partner, parked, "sent back on {board}"),
                    Task::Park | Task::Repark => parked = Some(aim.tile),
                    _ => {}
                }
                let boards = match aim.task {
                    Task::Turn | Task::Circle => vec![after(&board, &aim.moves)],
                    _ => moves_by_words(&board, &aim, &mut random),
                };
                // The words may change at any move.
                let is_new = |board: &&Board| {
                    Aim::next_by_rows(board).map(|it| (it.task, it.tile))
                        != Some((aim.task, aim.tile))
                };
                board = boards
                    .iter()
                    .find(is_new)
                    .or(boards.last())
                    .unwrap()
                    .clone();
            }
        }
    }
}

#[test]
fn a_hint_carries_on_from_a_finished_fringe() {
    let board: Board = "1 2 3 4/5 15 0 8/9 7 12 6/13 14 11 10".parse().unwrap();
    let aim = Aim::next(&board).unwrap();
    assert_eq!(
        (aim.task, aim.tile, &aim.finished[..]),
        (Task::Place, 6, &[1, 2, 3, 4, 5, 9, 13][..])
    );
}

/// A plain breadth-first search over whole boards, on which the tiles that don't matter look alike.
fn plain_fewest(board: &Board, goal: Goal) -> usize {
    let (tiles, locked) = (goal.tiles(board.size()), goal.locked(board.size()));
    let key = |board: &Board| {
        Vec::from_iter(board.tiles().iter().map(|&it| {
            if it == GAP || tiles.contains(&it) {
                it
            } else {
                255
            }
        }))
    };
    let (mut seen, mut queue) = (
        HashSet::from([key(board)]),
        VecDeque::from([(board.clone(), 0)]),
    );
    loop {
        let (board, moves) = queue.pop_front().unwrap();
        if tiles
            .iter()
            .all(|&tile| board.cell_of(tile) == Some(board.home(tile)))
        {
            return moves;
        }
        let next = neighbours(&board)
            .filter(|(next, tile)| !locked.contains(tile) && seen.insert(key(next)));
        queue.extend(next.map(|(next, _)| (next, moves + 1)));
    }
}

fn won(start: &Board, moves: &Moves) -> Game {
    let mut game = Game::new(Deal::given(start.clone()));
    for slide in moves.iter() {
        let action = Action::Move(slide);
        game.apply(Event { at: 0, action }).unwrap();
    }
    game
}

#[test]
fn the_fewest_moves_of_a_stage_are_those_of_a_plain_search() {
    let mut random = Random::from_seed(2);
    let drills = [
        (Drill::LastTwo, 40),
        (Drill::LastRows, 10),
        (Drill::Ending, 3),
    ];
    let drills = drills
        .into_iter()
        .flat_map(|(drill, count)| std::iter::repeat_n(drill, count));
    let mut cases = Vec::from_iter(drills.map(|drill| drill.deal(&mut random)));
    for (name, part) in [
        ("4x4", Part::Row),
        ("4x4", Part::Column),
        ("3x3", Part::Row),
        ("3x5", Part::Row),
        ("5x2", Part::Column),
    ] {
        let board = shuffle(size(name), Difficulty::VeryHard, &mut random);
        cases.push((board.clone(), Goal::new(&board, 0, 0, part).unwrap()));
    }
    for (board, goal) in cases {
        let found = fewest(&board, goal, None).unwrap();
        assert!(found.is_proven && goal.is_met(&after(&board, &found.moves)));
        assert_eq!(found.moves.len(), plain_fewest(&board, goal), "{board}");
    }
}

#[test]
fn a_solve_by_rows_is_split_into_them_and_each_is_bettered_or_matched() {
    let mut random = Random::from_seed(3);
    for size in ["2x2", "3x3", "4x4", "5x3", "2x6", "7x7"].map(size) {
        let start = shuffle(size, Difficulty::VeryHard, &mut random);
        let moves = follow_hints(start.clone(), Aim::next_by_rows);
        let [Solve { way, stages, .. }] = &Solve::all_of(&won(&start, &moves))[..] else {
            panic!("one board is one solve");
        };
        assert_eq!((*way, stages.len()), (Way::Rows, size.rows() - 1), "{size}");
        assert_eq!(
            Moves::from_iter(stages.iter().flat_map(|it| it.moves.steps()).copied()),
            moves
        );
        for stage in stages {
            let found = fewest(&stage.start, stage.goal, Some(&stage.moves)).unwrap();
            assert!(stage.goal.is_met(&after(&stage.start, &found.moves)));
            assert!(found.moves.len() + usize::from(size.area() > 40) <= stage.moves.len());
            assert_eq!(found.is_proven, size.area() <= 16, "{size}");
        }
    }
}

#[test]
fn a_solve_by_fringe_ends_in_a_three_by_three_and_a_shortest_one_has_no_stages() {
    let start = shuffle(
        Size::CLASSIC,
        Difficulty::VeryHard,
        &mut Random::from_seed(4),
    );
    let (mut board, mut steps) = (start.clone(), Vec::new());
    let plan = [(0, 0, Part::Row), (1, 0, Part::Column), (1, 1, Part::Rest)];
    for (rows, columns, part) in plan {
        let goal = Goal::new(&board, rows, columns, part).unwrap();
        let moves = fewest(&board, goal, None).unwrap().moves;
        board = after(&board, &moves);
        steps.extend(moves.steps());
    }
    let solve = Solve::all_of(&won(&start, &steps.into_iter().collect())).remove(0);
    let found = solve
        .stages
        .iter()
        .map(|it| (it.goal.rows, it.goal.columns, it.goal.part));
    assert_eq!(
        (solve.way, Vec::from_iter(found)),
        (Way::Fringe, plan.to_vec())
    );
    assert_eq!(
        Drill::for_stage(solve.stages[2].goal, Size::CLASSIC),
        Drill::Ending
    );

    // Twice round the edge, which leaves no line finished until the end.
    let start = after(
        &Board::solved(Size::CLASSIC),
        &"D3R3U3L3D3R3U3L3".parse().unwrap(),
    );
    let solve = Solve::all_of(&won(&start, &"R3D3L3U3R3D3L3U3".parse().unwrap())).remove(0);
    assert_eq!((solve.way, solve.stages.len()), (Way::Whole, 0));
}

#[test]
fn a_goal_that_the_board_does_not_suit_is_refused() {
    let board: Board = "1 2 3/4 0 6/7 5 8".parse().unwrap();
    assert!(Goal::new(&board, 1, 1, Part::Rest).is_some());
    for (rows, columns, part) in [
        (2, 0, Part::Rest),
        (1, 0, Part::Row),
        (usize::MAX, 0, Part::Row),
        (0, 1, Part::Column),
    ] {
        assert_eq!(Goal::new(&board, rows, columns, part), None);
    }
}

#[test]
fn every_case_of_every_lesson_is_passed_unaided_by_following_its_aims() {
    let mut random = Random::from_seed(5);
    for (lesson, case) in LESSONS
        .into_iter()
        .flat_map(|it| (0..15).map(move |case| (it, case)))
    {
        let (mut practice, mut tasks) = (lesson.deal(case, &mut random), Vec::new());
        while let Some(aim) = practice.aim().cloned() {
            assert!(practice.help() <= Help::Nudge && practice.play(first_move(&aim)));
            tasks.push(aim.task);
        }
        assert!(tasks.len() > 1 && !practice.is_aided(), "{lesson:?} {case}");
        match lesson {
            Lesson::Stuck => assert_eq!(tasks[0], Task::Free),
            Lesson::LastTwo => assert!(!tasks.contains(&Task::Free) && tasks.contains(&Task::Turn)),
            Lesson::LastRows | Lesson::Small | Lesson::Large => {
                assert!(practice.board().is_solved())
            }
            _ => assert!(
                tasks
                    .iter()
                    .all(|task| [Task::Steer, Task::Place].contains(task))
            ),
        }
    }
}

#[test]
fn wandering_brings_help_by_steps_and_a_finished_tile_stays() {
    let mut practice = Lesson::GoRound.deal(2, &mut Random::from_seed(6));
    assert!(!practice.play(Move::new(Direction::Down, 2).unwrap()));
    let mut levels = vec![(practice.help(), practice.is_aided())];
    for step in [Direction::Up, Direction::Down].repeat(20) {
        assert!(practice.play(Move::single(step)));
        levels.push((practice.help(), practice.is_aided()));
    }
    levels.dedup();
    assert_eq!(
        levels,
        [
            (Help::None, false),
            (Help::Nudge, false),
            (Help::Move, true)
        ]
    );
}
