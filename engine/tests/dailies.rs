//! Each date's puzzles, and the calendar that they are chosen from.

#![allow(clippy::unwrap_used, reason = "the helpers of a test may panic")]

use std::{collections::BTreeMap, iter::successors};

use serde::Deserialize;
use tilework_engine::{Day, paint::generate, play::PaintPuzzle, slide::Deal};

#[derive(Deserialize)]
struct Dealt {
    slide: String,
    paint: String,
}

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

/// The fixture is what a build of cda4a8d stored in a browser on each date.
#[test]
fn every_date_has_the_puzzles_that_the_first_release_dealt() {
    let dates: BTreeMap<Day, Dealt> =
        serde_json::from_str(include_str!("fixtures/v1/dailies.json")).unwrap();
    assert_eq!(dates.len(), 20);
    for (day, Dealt { slide, paint }) in dates {
        assert_eq!(Deal::daily(day).start().to_string(), slide, "{day}");
        let level = generate(&PaintPuzzle::daily_recipe(day));
        assert_eq!(level.to_string(), paint, "{day}");
    }
}

#[test]
fn weekdays_follow_each_other_through_leap_years_and_centuries() {
    let friday = day("2026-12-25");
    assert_eq!(friday.weekday(), 5);
    for (back, day) in successors(Some(friday), |it| it.previous())
        .take(50_000)
        .enumerate()
    {
        assert_eq!((day.weekday() + back as u32) % 7, 5, "{day}");
    }
}

#[test]
fn months_have_their_days_and_end_with_the_calendar() {
    assert_eq!(
        day("2028-02-10").days_of_month().last(),
        Some(day("2028-02-29"))
    );
    assert_eq!(day("2027-01-31").add_months(-1), Some(day("2026-12-01")));
    assert_eq!(day("2026-12-31").add_months(2), Some(day("2027-02-01")));
    assert_eq!(day("0001-01-05").add_months(-1), None);
    assert_eq!(day("9999-12-05").add_months(1), None);
}

#[test]
fn the_best_streak_is_the_longest_run_wherever_it_lies() {
    let days = [
        "2027-01-01",
        "2027-03-02",
        "2026-12-30",
        "2026-12-31",
        "2027-03-01",
        "2027-01-01",
    ];
    assert_eq!(Day::longest_streak(days.map(day)), 3);
    assert_eq!(Day::longest_streak([]), 0);
}
