//! Results and summaries as they are stored and exported.

use serde_json::{from_str, from_value, json, to_string};
use tilework_engine::slide::{
    Deal, Difficulty, Game, Mode,
    stats::{GameResult, Page, ResultId, Source, Standing, csv},
};

use crate::{POSITION, WIN, game, result};

fn standing(mode: Mode, log: &str) -> Standing {
    let deal = Deal::given_in(mode, POSITION.parse().unwrap(), Vec::new()).unwrap();
    Standing::of(&Game::replay(deal, log).unwrap())
}

#[test]
fn a_pause_marks_a_game_only_if_play_went_on() {
    assert!(standing(Mode::Classic, "0R.5p.5p").is_averaged());
    assert_eq!(standing(Mode::Classic, "0R.5p.5D.5p").marks(), "paused");
    assert_eq!(
        standing(Mode::Classic, "0R.5h.5z").marks(),
        "helped, undone"
    );
}

#[test]
fn pause_and_undo_are_part_of_fewest_moves() {
    assert!(standing(Mode::FewestMoves, "0R.5p.5z.5R.5D.5L2.5U2").is_averaged());
    assert!(!standing(Mode::FewestMoves, "0R.5h").is_averaged());
}

#[test]
fn a_game_that_has_not_begun_has_no_result() {
    let id = ResultId::named("a");
    assert_eq!(GameResult::new(id, 0, &game(POSITION, "0h")), None);
    assert_eq!(GameResult::new(id, 0, &game("1 2/3 0", "0R")), None);
}

#[test]
fn a_stored_result_is_checked_when_it_is_read() {
    let stored = json!({
        "id": "k3x90000000z",
        "ended": 1_798_164_000_000_u64,
        "deal": { "start": POSITION, "mode": "classic", "origin": "given", "repeated": false },
        "log": WIN,
    });
    let read: GameResult = from_value(stored.clone()).unwrap();
    assert_eq!(read, result("k3x90000000z", 1_798_164_000_000, WIN));
    assert_eq!(serde_json::to_value(&read).unwrap(), stored);
    for (field, value, message) in [
        ("id", json!("../x"), "12 digits"),
        ("ended", json!(u64::MAX), "9999"),
        ("log", json!("0R.5R"), "Entry 2"),
        ("log", json!(""), "no moves"),
    ] {
        let mut damaged = stored.clone();
        damaged[field] = value;
        let error = from_value::<GameResult>(damaged).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_win_replaces_an_abandoned_game_and_nothing_is_listed_twice() {
    let (left, won) = (result("a", 1, "0R"), result("a", 2, WIN));
    for order in [[&left, &won], [&won, &left]] {
        let mut page = Page::default();
        order.iter().for_each(|result| drop(page.admit(result)));
        assert!(order.iter().all(|result| page.admit(result).is_none()));
        assert_eq!(page.summaries(), [*won.summary()]);
        page.remove(won.summary().id);
        assert_eq!(page, Page::default());
    }
}

#[test]
fn a_game_that_is_abandoned_again_further_on_is_listed_once() {
    let (early, late) = (result("a", 1, "0R"), result("a", 2, "0R.5D"));
    for order in [[&early, &late], [&late, &early]] {
        let mut page = Page::default();
        order.iter().for_each(|result| drop(page.admit(result)));
        assert_eq!(page.summaries(), [*late.summary()]);
    }
}

#[test]
fn a_second_win_of_one_attempt_is_kept_once_as_a_repeat() {
    let (first, second) = (
        result("zzzzzzzzzzzz", 1, WIN),
        result("zzzzzzzzzzzz", 2, WIN),
    );
    let mut page = Page::default();
    page.admit(&first);
    let kept = page.admit(&second).unwrap().into_owned();
    assert_eq!(kept.summary().standing.marks(), "repeated");
    assert_eq!(kept.summary().id.page(), first.summary().id.page());
    assert_eq!(
        from_str::<GameResult>(&to_string(&kept).unwrap()).unwrap(),
        kept
    );
    assert!(page.admit(&second).is_none() && page.admit(&kept).is_none());
    assert_eq!(page.summaries().len(), 2);
}

#[test]
fn a_page_keeps_its_stored_form() {
    let text = "zzzzzzzzzzzz mz0a1b2c 5 4 3 4 yq 1e u j ";
    let page = Page::try_from(text.to_owned()).unwrap();
    let summary = page.summaries()[0];
    assert_eq!(summary.id.to_string(), "zzzzzzzzzzzz");
    assert_eq!(summary.group.to_string(), "5×4, Very hard, Relay");
    assert_eq!(summary.group.source, Source::Shuffled(Difficulty::VeryHard));
    let score = summary.score;
    assert_eq!((score.time, score.moves, score.slides), (1250, 50, 30));
    assert!(summary.standing.finished);
    assert_eq!(summary.standing.marks(), "paused, repeated");
    assert_eq!(String::from(page), text);

    let too_large = "z".repeat(40);
    let bad_size = text.replace(" 5 ", " 1 ");
    for damaged in [&text[..20], text.trim_end(), "é", &too_large, &bad_size] {
        assert!(Page::try_from(damaged.to_owned()).is_err(), "{damaged}");
    }
}

#[test]
fn the_table_has_a_row_for_each_result() {
    let results = [result("a", 1, WIN), result("b", 2, "0R.0h.0z")];
    assert_eq!(
        csv(&results, |ended| format!("day {ended}")),
        "\u{feff}Date,Size,Deal,Mode,Finished,Marks,Seconds,Moves,Slides,Moves a second,\
         Position,Solution\r\n\
         day 1,3x3,Given position,Classic,yes,,1.250,6,4,4.800,4 1 2/5 0 3/7 8 6,RDL2U2\r\n\
         day 2,3x3,Given position,Classic,no,helped undone,0.000,2,2,,4 1 2/5 0 3/7 8 6,\r\n"
    );
}
