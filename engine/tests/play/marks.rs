//! Help and practice belong to the puzzle.

use tilework_engine::{
    play::{Challenge, ChallengeVerdict, Game, Intent, NoBest, PaintOrigin},
    slide::{Best, Score},
};

use crate::*;

/// Two moves into a shuffle.
fn begun() -> Browser<SlideGame> {
    let mut browser = slide_browser();
    browser.send(0, Intent::Start(shuffle()));
    browser.play(0, &SOLUTION[..2]);
    browser
}

fn finish(mut browser: Browser<SlideGame>) -> Result<u32, NoBest> {
    browser.play(0, &SOLUTION[2..]);
    assert!(browser.game(0).is_won());
    browser.game(0).best().map(|best| best.moves)
}

#[test]
fn a_restart_costs_the_first_try_only_what_was_done_in_it() {
    for (moves, has_help, expected) in [
        ("", false, Ok(6)),
        ("R", false, Err(NoBest::Repeated)),
        ("", true, Err(NoBest::Helped)),
    ] {
        let mut browser = begun();
        let id = browser.current(0).id().to_owned();
        browser.send(0, Intent::Restart);
        browser.play(0, moves);
        if has_help {
            browser.send(0, Intent::Help);
        }
        browser.send(0, Intent::Start(random_shuffle("4x4", 1)));
        browser.reload(0);
        browser.send(0, Intent::Resume(id));
        assert_eq!(finish(browser), expected);
    }
}

#[test]
fn help_in_another_tab_counts_whether_on_the_game_or_on_a_position_of_it() {
    for position in [None, Some(POSITION), Some("4 1 2/0 5 3/7 8 6")] {
        let mut browser = begun();
        browser.save(0);
        browser.visit(1, None);
        if let Some(position) = position {
            browser.send(1, Intent::Open(link(position)));
        }
        browser.send(1, Intent::Help);
        assert_eq!(finish(browser), Err(NoBest::Helped));
    }
}

#[test]
fn the_review_of_an_unfinished_game_is_help() {
    let mut browser = begun();
    let reviewed = browser.game(0).clone();
    browser.send(0, Intent::Start(random_shuffle("4x4", 1)));
    browser.send(0, Intent::Review(reviewed));
    assert!(!browser.game(0).is_helped());
    browser.send(0, Intent::TakeBack);
    assert_eq!(finish(browser), Err(NoBest::Helped));
}

#[test]
fn a_link_keeps_its_marks_and_a_shuffle_of_the_same_position_has_none() {
    let mut browser = slide_browser();
    browser.send(0, Intent::Open(link(POSITION)));
    browser.send(0, Intent::Help);
    browser.play(0, SOLUTION);
    for seed in 0..100 {
        browser.send(0, Intent::Start(random_shuffle("2x2", seed)));
        browser.send(0, Intent::Help);
    }
    assert!(browser.storage.marks.len() < 50);
    browser.reload(0);

    browser.send(0, Intent::Open(link(POSITION)));
    browser.play(0, SOLUTION);
    let (won, slow) = (&browser.game(0).game, Some(60_000));
    let challenge = Challenge {
        time: slow,
        moves: 9,
    };
    assert_eq!(challenge.judge(won), ChallengeVerdict::Helped);
    assert_eq!(Challenge::set_by(won), None);

    browser.send(0, Intent::Start(shuffle()));
    browser.play(0, &SOLUTION[..2]);
    assert_eq!(finish(browser), Ok(6));
}

#[test]
fn stored_marks_keep_their_names() {
    let mut browser = slide_browser();
    browser.send(0, Intent::Open(link(POSITION)));
    browser.send(0, Intent::Help);
    let mut paint = Browser::new(shipped());
    paint.send(0, Intent::Help);
    let names = browser
        .storage
        .marks
        .keys()
        .chain(paint.storage.marks.keys());
    assert_eq!(
        names.collect::<Vec<_>>(),
        ["327ef78fbc91476b", "96cf728e4bdaafa3"]
    );
}

#[test]
fn only_a_shipped_levels_mark_ends_with_its_win() {
    let daily = PaintOrigin::Daily("2026-12-25".parse().unwrap());
    for (game, stays) in [(shipped(), false), (paint(daily), true)] {
        let mut browser = Browser::new(game.clone());
        browser.send(0, Intent::Help);
        browser.play(&[0]);
        browser.send(0, Intent::Restart);
        browser.reload(0);
        browser.play(&[0, 1]);
        browser.send(0, Intent::Undo);
        browser.send(0, Intent::Redo);
        assert!(browser.game(0).is_won() && browser.game(0).is_helped());
        browser.send(1, Intent::Start(game));
        assert_eq!(browser.game(1).is_helped(), stays);
    }
}

#[test]
fn a_time_of_nothing_is_no_best() {
    let category = shuffle().game.deal().category().unwrap();
    let instant = Best::of(category, Score::default());
    assert_eq!(instant.time, None);
    let stored = serde_json::to_string(&instant)
        .unwrap()
        .replace("null", "0");
    assert_eq!(serde_json::from_str::<Best>(&stored).unwrap(), instant);
}
