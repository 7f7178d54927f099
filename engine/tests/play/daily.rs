//! When a daily puzzle is on time.

use tilework_engine::play::{Intent, PaintOrigin};

use crate::*;

#[test]
fn a_daily_begun_on_its_day_may_be_won_until_four_the_next_morning() {
    let day = |number| format!("2026-12-{number}").parse().unwrap();
    for (begun, won, hour, expected) in [
        (25, 25, 23, true),
        (25, 26, 3, true),
        (25, 26, 4, false),
        (26, 26, 1, false),
        (25, 27, 1, false),
    ] {
        let mut browser = Browser::new(paint(PaintOrigin::Daily(day(25))));
        browser.set_time(day(begun), 0);
        browser.play(&[0]);
        browser.set_time(day(won), hour);
        browser.send(0, Intent::Restart);
        browser.reload(0);
        browser.play(&[0, 1]);
        assert_eq!(browser.tabs[0].is_on_time(browser.now.local), expected);
    }
}
