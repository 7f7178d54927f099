//! How the language in use counts and dates, and the pseudo-locale.

use tilework_engine::{Day, slide::stats::Timestamp};

use super::msg;
use crate::platform::{
    address,
    intl::{Dates, Numbers},
};

/// Native tests have no browser to ask, and make do with plain English.
const HAS_BROWSER: bool = cfg!(target_arch = "wasm32");

/// In the page's query, it gives every message accents, so that any other text stands out.
const PSEUDO_LOCALE: &str = "lang=en-XA";
const PSEUDO_SMALL: &str = "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž";
const PSEUDO_CAPITAL: &str = "ÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";

thread_local! {
    static IS_PSEUDO: bool = HAS_BROWSER && address::query().contains(PSEUDO_LOCALE);
    static NUMBERS: Numbers = Numbers::new(msg!("locale.language").0);
    static DAYS: Dates = Dates::of_days(msg!("locale.dates").0);
    static MOMENTS: Dates = Dates::of_moments(msg!("locale.dates").0);
}

/// `2026-12-25`
pub fn day(day: Day) -> String {
    DAYS.with(|dates| dates.write_day(day))
}

/// `2026-12-25 14:05:09`
pub fn moment(moment: Timestamp) -> String {
    MOMENTS.with(|dates| dates.write_moment(moment))
}

/// `Friday 25 December 2026`
pub fn day_in_words(day: Day) -> String {
    in_words(day, r#"{"dateStyle":"full","timeZone":"UTC"}"#)
}

/// `December 2026`
pub fn month(day: Day) -> String {
    in_words(day, r#"{"month":"long","year":"numeric","timeZone":"UTC"}"#)
}

/// `F` and `Friday`
pub fn weekday(day: Day) -> [String; 2] {
    let options = [
        r#"{"weekday":"narrow","timeZone":"UTC"}"#,
        r#"{"weekday":"long","timeZone":"UTC"}"#,
    ];
    options.map(|options| in_words(day, options))
}

/// As [`Day::weekday`] counts.
pub fn first_weekday() -> u32 {
    msg!("locale.first-weekday").text().parse().unwrap_or(1) % 7
}

fn in_words(day: Day, options: &str) -> String {
    let mut text = String::new();
    push(
        &mut text,
        &Dates::new(msg!("locale.language").0, options).write_day(day),
    );
    text
}

pub(super) fn number(number: u64) -> String {
    match HAS_BROWSER {
        true => NUMBERS.with(|numbers| numbers.write(number)),
        false => number.to_string(),
    }
}

pub(super) fn plural_category(count: u64) -> String {
    match (HAS_BROWSER, count) {
        (true, _) => NUMBERS.with(|numbers| numbers.plural_category(count)),
        (false, 1) => "one".to_owned(),
        (false, _) => "other".to_owned(),
    }
}

/// Appends a message's own words.
pub(super) fn push(text: &mut String, words: &str) {
    let accented = |letter: char| match letter {
        'a'..='z' => PSEUDO_SMALL.chars().nth(letter as usize - 'a' as usize),
        'A'..='Z' => PSEUDO_CAPITAL.chars().nth(letter as usize - 'A' as usize),
        _ => Some(letter),
    };
    match IS_PSEUDO.with(|is_pseudo| *is_pseudo) {
        true => text.extend(words.chars().filter_map(accented)),
        false => text.push_str(words),
    }
}
