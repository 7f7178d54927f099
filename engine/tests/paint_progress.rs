//! The way through the campaign, and how Endless follows the player.

#![allow(clippy::unwrap_used, reason = "the helpers of a test may panic")]

use std::{cell::RefCell, collections::HashSet};

use tilework_engine::paint::{
    Campaign,
    Difficulty::{Easy, Hard, Medium},
    Ending, EndlessLog, Grade, Kind, Level, Shipped, chapters, shipped_levels,
};

fn main_path() -> Vec<&'static str> {
    let levels = shipped_levels().filter(|level| !level.is_challenge());
    levels.map(|level| level.id).collect()
}

fn id(level: Option<&Shipped>) -> Option<&str> {
    level.map(|level| level.id)
}

#[test]
fn going_on_walks_the_main_path_with_an_ending_for_each_chapter() {
    let solved = RefCell::new(HashSet::new());
    let campaign = Campaign::new(|id: &str| 3 * u8::from(solved.borrow().contains(id)));
    let (mut level, mut endings) = (campaign.next(), Vec::new());
    for expected in main_path() {
        assert_eq!([id(level), id(campaign.next())], [Some(expected); 2]);
        solved.borrow_mut().insert(expected);
        endings.extend(campaign.ending(expected, true));
        level = campaign.after(expected);
    }
    let expected = (0..chapters().len() - 1).map(Ending::Chapter);
    assert_eq!(endings, Vec::from_iter(expected.chain([Ending::Finale])));
    assert_eq!(id(level), None);

    while let Some(challenge) = campaign.next() {
        assert!(challenge.is_challenge() && solved.borrow_mut().insert(challenge.id));
        assert_eq!(campaign.ending(challenge.id, true), None);
    }
    assert_eq!(solved.borrow().len(), shipped_levels().count());
}

#[test]
fn a_skipped_level_holds_the_finale_until_it_is_won() {
    let path = main_path();
    let (skipped, last) = (path[1], path[path.len() - 1]);
    let before = Campaign::new(|id: &str| u8::from(id != skipped));
    let last_chapter = Ending::Chapter(chapters().len() - 1);
    assert_eq!(before.ending(last, true), Some(last_chapter));
    assert_eq!(id(before.next()), Some(skipped));
    let challenge = shipped_levels().find(|level| level.is_challenge()).unwrap();
    assert_eq!(id(before.after(challenge.id)), Some(skipped));

    let after = Campaign::new(|_: &str| 1);
    assert_eq!(after.ending(skipped, true), Some(Ending::Finale));
    assert_eq!(after.ending(skipped, false), None);
    assert_eq!(after.ending(last, false), Some(Ending::Finale));
    assert_eq!(id(after.next()), Some(path[0]));
}

#[test]
fn endless_steps_up_at_par_and_down_after_help() {
    let grade = |difficulty, side| Grade { difficulty, side };
    assert_eq!(grade(Easy, 5).after(false, Some(3)), grade(Medium, 4));
    assert_eq!(grade(Easy, 7).after(false, Some(3)), grade(Medium, 4));
    assert_eq!(grade(Hard, 7).after(false, Some(3)), grade(Hard, 7));
    assert_eq!(grade(Easy, 3).after(true, Some(1)), grade(Easy, 3));
    for stars in [None, Some(2)] {
        assert_eq!(grade(Medium, 4).after(false, stars), grade(Medium, 4));
        assert_eq!(grade(Medium, 4).after(true, stars), grade(Easy, 5));
    }
}

#[test]
fn new_pieces_come_one_at_a_time_and_never_in_an_easy_level() {
    let allowed = [Kind::Wall, Kind::Painter, Kind::Ice];
    let kinds = |difficulty, is_fixed| {
        let grade = Grade {
            difficulty,
            side: 4,
        };
        grade
            .recipe(1, &allowed, &[Kind::Ice, Kind::SpareDot], is_fixed)
            .kinds
    };
    assert_eq!(kinds(Easy, true), [Kind::Ice]);
    assert_eq!(kinds(Medium, false), [Kind::Ice, Kind::Wall]);
    assert_eq!(kinds(Hard, true), [Kind::Ice, Kind::Wall, Kind::Painter]);
}

#[test]
fn a_level_of_endless_counts_once_by_its_best_win() {
    let level: Level = "1 2 B  0 0 M B 1  0 1 I R".parse().unwrap();
    let mut log = EndlessLog::default();
    for (stars, counts) in [
        (2, [0, 1, 0]),
        (1, [0, 1, 0]),
        (3, [0, 0, 1]),
        (3, [0, 0, 1]),
    ] {
        log.deal(&level, Medium);
        log.win(&level, stars);
        assert_eq!(log.wins(Medium), counts);
    }
    assert_eq!(log.clone().merged(&log), log);
    assert_eq!(EndlessLog::default().merged(&log).wins(Medium), [0, 0, 1]);
}
