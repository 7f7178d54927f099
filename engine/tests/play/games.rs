//! No game under way is lost.

use tilework_engine::{
    play::{Challenge, Game, Intent, MAX_UNFINISHED, NoBest, PaintOrigin, Phase, Place},
    slide::{Deal, SavedGame},
};

use crate::{browser::Record, *};

fn daily() -> SlideGame {
    slide(Deal::daily("2026-12-25".parse().unwrap()))
}

fn save_of(browser: &Browser<SlideGame>) -> SlideGame {
    let game = browser.game(0).game.clone();
    let text = SavedGame { game, clock: 0 }.to_string();
    let mut loaded = shuffle();
    loaded.game = text.parse::<SavedGame>().unwrap().game;
    loaded
}

#[test]
fn each_place_resumes_its_own_game() {
    let mut browser = slide_browser();
    browser.send(0, Intent::Start(shuffle()));
    browser.play(0, "RDL");
    browser.send(0, Intent::Open(daily()));
    browser.play(0, "D");
    browser.send(0, Intent::Restart);
    browser.play(0, "DL");
    browser.send(0, Intent::Open(link("1 2/0 3")));
    assert_eq!(browser.unfinished(0), [2, 1, 3]);

    browser.send(0, Intent::Open(daily()));
    assert_eq!(browser.game(0).moves(), 2);
    assert_eq!(browser.current(0).phase(), Phase::Running);
    let free = browser.tabs[0].own_game(|place| *place == Place::free());
    assert_eq!(free.unwrap().game().moves(), 3);
}

#[test]
fn two_challenges_on_one_board_keep_their_own_targets() {
    let challenge = |moves| {
        let mut game = link(POSITION);
        game.challenge = Some(Challenge { time: None, moves });
        game
    };
    let mut browser = slide_browser();
    browser.send(0, Intent::Open(challenge(6)));
    browser.play(0, "R");
    browser.send(0, Intent::Open(challenge(8)));
    assert_eq!(browser.game(0).moves(), 0);
    browser.reload(0);
    browser.send(0, Intent::Open(challenge(6)));
    assert_eq!(browser.game(0).moves(), 1);
    assert_eq!(browser.game(0).challenge.unwrap().moves, 6);
}

#[test]
fn a_full_list_drops_the_fewest_moves_but_never_the_newest_nor_a_places_own() {
    let mut browser = slide_browser();
    browser.send(0, Intent::Open(daily()));
    browser.play(0, "D");
    for round in 0..=MAX_UNFINISHED {
        browser.send(0, Intent::Start(shuffle()));
        browser.play(0, &"RL".repeat(MAX_UNFINISHED + 1 - round));
    }
    browser.send(0, Intent::Start(shuffle()));
    let expected: Vec<_> = [1].into_iter().chain(3..=21).map(|it| it * 2).collect();
    assert_eq!(browser.unfinished(0), expected);
    assert!(browser.storage.kept.len() <= MAX_UNFINISHED + 2);

    browser.send(0, Intent::Open(daily()));
    assert_eq!(browser.game(0).moves(), 1);
}

#[test]
fn a_restarted_attempt_never_returns_unasked() {
    let mut browser = Browser::new(shipped());
    browser.play(&[0]);
    browser.send(0, Intent::Restart);
    for number in 0..30 {
        browser.send(
            0,
            Intent::Open(paint(PaintOrigin::Shipped(number.to_string()))),
        );
    }
    assert!(!browser.tabs[0].can_undo());
    browser.send(0, Intent::Open(shipped()));
    assert_eq!(browser.game(0).moves(), 0);
    assert_eq!(browser.unfinished(0), [1]);
}

#[test]
fn undo_goes_past_unplayed_shuffles_to_the_game_that_was_played() {
    let mut browser = slide_browser();
    browser.send(0, Intent::Start(shuffle()));
    browser.play(0, "RD");
    for seed in 0..15 {
        browser.send(0, Intent::Start(random_shuffle("4x4", seed)));
    }
    browser.reload(0);
    browser.send(0, Intent::Undo);
    assert_eq!(browser.game(0).moves(), 2);
}

#[test]
fn a_game_is_reported_each_time_that_it_is_left_further_on() {
    let mut browser = slide_browser();
    browser.send(0, Intent::Start(shuffle()));
    for moves in ["RD", "", "LR"] {
        browser.play(0, moves);
        browser.send(0, Intent::Start(random_shuffle("4x4", 1)));
        browser.send(0, Intent::TakeBack);
    }
    let id = browser.current(0).id().to_owned();
    assert_eq!(browser.abandoned, [(id.clone(), 2), (id, 4)]);
}

#[test]
fn a_save_of_the_game_in_play_abandons_nothing() {
    let mut browser = slide_browser();
    browser.send(0, Intent::Start(shuffle()));
    browser.play(0, "RD");
    let (id, save) = (browser.current(0).id().to_owned(), save_of(&browser));
    browser.send(0, Intent::Load(save.clone(), 500));
    assert_eq!(browser.current(0).id(), id);

    browser.play(0, "L");
    browser.send(0, Intent::Load(save, 500));
    assert!(browser.current(0).is_just_loaded() && browser.abandoned.is_empty());
    assert_eq!(browser.unfinished(0), [3]);
    browser.send(0, Intent::Start(shuffle()));
    assert_eq!(browser.abandoned, [(id, 3)]);
}

#[test]
fn a_hold_stops_the_clock_and_ends_by_itself_but_a_pause_does_not() {
    let mut browser = slide_browser();
    browser.send(0, Intent::Start(shuffle()));
    browser.play(0, "R");
    browser.send(0, Intent::Hold);
    browser.now.monotonic += 60_000.0;
    browser.send(0, Intent::Release);
    browser.play(0, "D");
    assert_eq!(browser.game(0).game.score().time, 200);
    for intent in [Intent::TogglePause, Intent::Hold, Intent::Release] {
        browser.send(0, intent);
    }
    assert_eq!(browser.current(0).phase(), Phase::Paused);
}

#[test]
fn an_idle_tab_keeps_the_game_of_one_that_crashed() {
    let mut browser = slide_browser();
    browser.send(0, Intent::Start(shuffle()));
    browser.play(0, "RDL");
    browser.save(0);
    browser.play(1, "R");
    browser.save(1);
    browser.visit(0, None);
    assert_eq!(browser.unfinished(0), [3]);
}

#[test]
fn a_tab_follows_a_longer_log_and_parts_from_a_different_one() {
    let mut browser = slide_browser();
    browser.send(0, Intent::Start(shuffle()));
    browser.play(0, "R");
    browser.hide(0);
    browser.visit(1, None);
    browser.send(1, Intent::TogglePause);
    browser.play(1, "D");
    browser.save(1);
    browser.hide(0);
    assert_eq!(browser.game(0).moves(), 2);

    browser.send(0, Intent::TogglePause);
    browser.play(0, "L");
    browser.play(1, "UD");
    browser.hide(1);
    browser.hide(0);
    assert_eq!(
        (browser.game(0).moves(), browser.unfinished(0)),
        (3, vec![4])
    );
    assert_eq!(
        (browser.game(1).moves(), browser.unfinished(1)),
        (4, vec![3])
    );
    assert_eq!(browser.game(0).best(), Err(NoBest::Repeated));
}

#[test]
fn games_that_were_stored_without_notes_open_with_their_marks() {
    let record = |id: &str, log: &str| Record {
        id: id.to_owned(),
        setup: serde_json::to_string(&shuffle().setup(900)).unwrap(),
        notes: None,
        log: log.to_owned(),
    };
    let mut browser = slide_browser();
    browser.storage.replaced = Some(record("first", "0R.50D"));
    browser.storage.in_play = Some(record("restarted", "0h"));
    browser.visit(0, None);
    browser.reload(0);
    browser.send(0, Intent::Undo);
    assert_eq!(browser.current(0).id(), "first");
    assert_eq!(browser.game(0).best(), Err(NoBest::Helped));
}

#[test]
fn help_in_a_tab_that_stores_no_notes_marks_the_shuffle() {
    for is_restarted in [false, true] {
        let mut browser = slide_browser();
        browser.send(0, Intent::Start(shuffle()));
        browser.play(0, "RD");
        browser.hide(0);
        let id = browser.current(0).id().to_owned();
        let record = browser.storage.in_play.as_mut().unwrap();
        record.notes = None;
        match is_restarted {
            true => (record.id, record.log) = ("restarted".to_owned(), "0h".to_owned()),
            false => record.log += ".5h",
        }
        browser.visit(0, Some(&id));
        assert_eq!(browser.current(0).id(), id);
        assert_eq!(browser.game(0).best(), Err(NoBest::Helped));
    }
}

#[test]
fn the_list_keeps_its_order_when_storage_is_read_before_the_next_save() {
    let mut browser = slide_browser();
    browser.send(0, Intent::Start(shuffle()));
    browser.play(0, "RDL");
    browser.save(0);
    browser.send(0, Intent::Start(shuffle()));
    browser.play(0, "R");
    browser.send(0, Intent::Start(shuffle()));
    let snapshot = Box::new(browser.storage.snapshot());
    browser.send(0, Intent::Sync(snapshot));
    browser.reload(0);
    assert_eq!(browser.unfinished(0), [1, 3]);
}
