//! A game of Slide: its counters, its log and its modes.

#![cfg(test)]

use tilework_engine::{
    Direction, Random,
    history::{Action, Clock, Event, LogError, exact_time, write_log},
    slide::{
        Best, Board, Category, Deal, Difficulty, Game, Mode, Move, Moves, Score, Size, fringe,
        fringe_count,
    },
};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn category(size: &str, mode: Mode) -> Category {
    Category {
        size: size.parse().unwrap(),
        difficulty: Difficulty::VeryHard,
        mode,
    }
}

fn played(mode: Mode, start: &str, log: &str) -> Game {
    Game::replay(Deal::given_in(mode, board(start), Vec::new()).unwrap(), log).unwrap()
}

#[test]
fn published_solves_win_with_their_lengths_in_both_metrics() {
    for (start, solution, lengths) in [
        ("4 1 2/5 0 3/7 8 6", "RDL2U2", (6, 4)),
        (
            "5 1 12 2/9 10 6 4/13 14 3 8/7 15 0 11",
            "R2D3L3URU2RD3LULURURD2LURUL2DRUL",
            (35, 25),
        ),
    ] {
        let mut game = Game::new(Deal::given(board(start)));
        for &step in solution.parse::<Moves>().unwrap().steps() {
            assert!(!game.is_won());
            game.apply(Event {
                at: 0,
                action: Action::Move(Move::single(step)),
            })
            .unwrap();
        }
        assert!(game.is_won());
        assert_eq!((game.score().moves, game.score().slides), lengths);
        assert_eq!(game.line().to_string(), solution);
    }
}

#[test]
fn undo_and_redo_count_as_moves_except_in_fewest_moves() {
    let log = "0L.10z.10y.10z.10L2";
    let score = |mode| played(mode, "1 2 3/4 5 6/0 7 8", log).score();
    assert_eq!(
        score(Mode::Classic),
        Score {
            time: 40,
            moves: 6,
            slides: 5
        }
    );
    assert_eq!(
        score(Mode::FewestMoves),
        Score {
            time: 40,
            moves: 2,
            slides: 1
        }
    );
}

#[test]
fn nothing_counts_or_wins_before_a_shuffle() {
    let game = Game::replay(Deal::unshuffled(Size::CLASSIC), "0R3.5L3").unwrap();
    assert!(game.board().is_solved() && !game.is_won() && !game.is_under_way());
    assert_eq!(game.score(), Score::default());
}

#[test]
fn a_log_that_could_not_have_been_played_is_refused() {
    let replay = |log| Game::replay(Deal::given(board("1 2/0 3")), log).unwrap_err();
    assert_eq!(replay("0L.1z"), LogError::Impossible(2), "a win is final");
    assert_eq!(replay("0R"), LogError::Impossible(1));
    assert_eq!(replay("0D.1y"), LogError::Impossible(2));
    assert_eq!(
        replay("4294967295D.1U"),
        LogError::Unreadable(2, "1U".into())
    );
}

#[test]
fn only_an_unhelped_first_attempt_at_a_shuffle_competes() {
    let category = category("3x3", Mode::Classic);
    let deal = Deal::shuffled(category, &mut Random::from_seed(1));
    let competes = |deal: &Deal, log| Game::replay(deal.clone(), log).unwrap().competes_in();
    assert_eq!(competes(&deal, "0p"), Some(category));
    assert_eq!(competes(&deal, "0h"), None);
    assert_eq!(competes(&deal.repeated(), ""), None);
    assert_eq!(competes(&Deal::given(deal.start().clone()), ""), None);
}

#[test]
fn random_play_in_every_mode_replays_from_its_log_in_any_chunks() {
    let mut random = Random::from_seed(2);
    for round in 0..200 {
        let mode = Mode::ALL[round % Mode::ALL.len()];
        let deal = Deal::shuffled(
            category(["2x2", "3x2", "5x4"][round % 3], mode),
            &mut random,
        );
        let mut game = Game::new(deal.clone());
        for _ in 0..300 {
            let slide = Move::new(Direction::ALL[random.below(4)], 1 + random.below(2)).unwrap();
            let actions = [
                Action::Move(slide),
                Action::Move(slide),
                Action::Undo,
                Action::Redo,
                Action::Pause,
            ];
            let action = *random.pick(&actions).unwrap();
            let allowed = game.allows(action);
            assert_eq!(
                game.apply(Event {
                    at: random.below(9999) as u32,
                    action
                })
                .is_some(),
                allowed
            );
        }
        let (events, cut) = (game.events(), random.below(game.events().len()));
        let log = write_log(events, 0..cut) + &write_log(events, cut..events.len());
        let stored = serde_json::from_str(&serde_json::to_string(&deal).unwrap()).unwrap();
        let copy = Game::replay(stored, &log).unwrap();
        assert_eq!(
            (copy.board(), copy.score(), copy.events()),
            (game.board(), game.score(), events)
        );
    }
}

#[test]
fn a_marathon_moves_on_at_each_solved_board_and_undo_goes_back() {
    let later = vec![board("1 0/3 2"), board("1 2/0 3")];
    let deal = Deal::given_in(Mode::Marathon3, board("1 2/0 3"), later).unwrap();
    let state = |log| {
        let game = Game::replay(deal.clone(), log).unwrap();
        (game.stage(), game.board().to_string(), game.is_won())
    };
    assert_eq!(state("0L"), (1, "1 0/3 2".into(), false));
    assert_eq!(state("0L.1z"), (0, "1 2/0 3".into(), false));
    assert_eq!(state("0L.1U.1L"), (2, "1 2/3 0".into(), true));
    assert!(Deal::given_in(Mode::Marathon3, board("1 2/0 3"), Vec::new()).is_err());
}

#[test]
fn a_relay_shrinks_to_2x2() {
    let deal = Deal::shuffled(category("5x3", Mode::Relay), &mut Random::from_seed(3));
    let sizes: Vec<String> = deal
        .later()
        .iter()
        .map(|board| board.size().to_string())
        .collect();
    assert_eq!(sizes, ["4×2", "3×2", "2×2"]);
}

#[test]
fn bests_keep_the_better_of_each_figure() {
    let best = |time, moves| {
        Best::of(
            category("4x4", Mode::Classic),
            Score {
                time,
                moves,
                slides: 1,
            },
        )
    };
    assert_eq!(best(900, 80).merged(best(1200, 60)), best(900, 60));
    assert_eq!(
        Best::of(category("4x4", Mode::FewestMoves), Score::default()).time,
        None
    );
}

#[test]
fn the_clock_adds_up_only_the_stretches_that_it_ran() {
    let mut clock = Clock::default();
    clock.start(1000.2);
    clock.start(1500.0);
    assert_eq!(clock.reading(900.0), 0);
    clock.stop(3000.4);
    clock.start(90_000.0);
    assert_eq!(exact_time(clock.reading(149_007.0)), "1:01.007");
    assert_eq!(exact_time(3_723_040), "1:02:03.040");
}

#[test]
fn fringes_peel_rows_and_columns_after_a_rectangles_surplus() {
    let fringes = |size: &str| {
        let size: Size = size.parse().unwrap();
        let all: Vec<usize> = (0..size.area() - 1)
            .map(|index| fringe(size, size.cell(index)))
            .collect();
        assert_eq!(all.iter().max(), Some(&(fringe_count(size) - 1)));
        all
    };
    assert_eq!(
        fringes("4x4"),
        [0, 0, 0, 0, 1, 2, 2, 2, 1, 3, 4, 4, 1, 3, 5]
    );
    assert_eq!(fringes("4x2"), [0, 1, 2, 2, 0, 1, 3]);
    assert_eq!(fringes("2x4"), [0, 0, 1, 1, 2, 2, 3]);
}

#[test]
fn rows_are_finished_from_the_top() {
    for (position, rows) in [
        ("1 2 3/4 5 6/7 8 0", 3),
        ("1 2 3/4 5 6/7 0 8", 2),
        ("1 2 3/4 5 0/7 8 6", 1),
        ("2 3 1/4 5 6/7 8 0", 0),
    ] {
        let board: tilework_engine::slide::Board = position.parse().unwrap();
        assert_eq!(board.finished_rows(), rows, "{position}");
    }
}
