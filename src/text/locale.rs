//! The language in use: its catalogue, how it counts and dates, and the pseudo-locale.

use std::cell::RefCell;

use tilework_engine::{
    Day,
    history::{self, Millis},
    slide::stats::Timestamp,
};

use super::{Message, msg};
use crate::platform::{
    address,
    intl::{DateStyle, Dates, Numbers},
    language::Catalogue,
};

/// Native tests have no browser to ask, and make do with plain English.
const HAS_BROWSER: bool = cfg!(target_arch = "wasm32");

/// In the page's query, it gives every message accents, so that any other text stands out.
const PSEUDO_LOCALE: &str = "lang=en-XA";
const PSEUDO_SMALL: &str = "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž";
const PSEUDO_CAPITAL: &str = "ÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";

thread_local! {
    static IS_PSEUDO: bool = HAS_BROWSER && address::query().contains(PSEUDO_LOCALE);
    /// These are made on first need, and again after a change of language.
    static CATALOGUE: RefCell<Option<Option<Catalogue>>> = RefCell::default();
    static NUMBERS: RefCell<Option<Numbers>> = RefCell::default();
    static DATES: RefCell<Vec<(DateStyle, Dates)>> = RefCell::default();
}

/// Takes up the language that the page has just changed to.
pub fn follow_language() {
    CATALOGUE.take();
    NUMBERS.take();
    DATES.take();
}

pub(super) fn translation(place: usize) -> Option<String> {
    CATALOGUE.with_borrow_mut(|catalogue| {
        let in_use = catalogue.get_or_insert_with(|| HAS_BROWSER.then(Catalogue::in_use)?);
        in_use.as_ref()?.pattern(place)
    })
}

pub fn is_right_to_left() -> bool {
    msg!("locale.direction").pattern() == "rtl"
}

/// Keeps a name, a size or a time in its own order within words that run the other way.
pub fn isolated(value: String) -> String {
    match value.bytes().all(|it| it.is_ascii_digit()) || !is_right_to_left() {
        true => value,
        // One that holds an isolated value is a message, whose first letter would be looked for in vain.
        false if value.contains('\u{2069}') => format!("\u{2067}{value}\u{2069}"),
        false => format!("\u{2068}{value}\u{2069}"),
    }
}

/// `2026-12-25`, in English.
pub fn day(day: Day) -> String {
    let locale = msg!("locale.dates");
    with_dates(locale, DateStyle::Day, &|dates| dates.write_day(day))
}

/// `2026-12-25 14:05:09`, in English.
pub fn moment(moment: Timestamp) -> String {
    let locale = msg!("locale.dates");
    with_dates(locale, DateStyle::Moment, &|dates| {
        dates.write_moment(moment)
    })
}

/// `Friday 25 December 2026`
pub fn day_in_words(day: Day) -> String {
    in_words(day, DateStyle::DayInWords)
}

/// `December 2026`
pub fn month(day: Day) -> String {
    in_words(day, DateStyle::Month)
}

/// `F` and `Friday`
pub fn weekday(day: Day) -> [String; 2] {
    [DateStyle::WeekdayLetter, DateStyle::Weekday].map(|style| in_words(day, style))
}

/// As [`Day::weekday`] counts.
pub fn first_weekday() -> u32 {
    msg!("locale.first-weekday").text().parse().unwrap_or(1) % 7
}

fn in_words(day: Day, style: DateStyle) -> String {
    let words = with_dates(msg!("locale.language"), style, &|dates| {
        dates.write_day(day)
    });
    let mut text = String::new();
    push(&mut text, &words);
    text
}

/// A style always goes with the same one of the two locales.
fn with_dates(locale: Message, style: DateStyle, write: &dyn Fn(&Dates) -> String) -> String {
    DATES.with_borrow_mut(|made| {
        let place = made.iter().position(|it| it.0 == style).unwrap_or_else(|| {
            made.push((style, Dates::new(&locale.pattern(), style)));
            made.len() - 1
        });
        write(&made[place].1)
    })
}

/// A figure as the engine writes it, with the language's decimal mark for its point.
pub fn decimal(figure: String) -> String {
    figure.replace('.', &msg!("locale.decimal-mark").pattern())
}

/// `0:41.250`, in English.
pub fn exact_time(time: Millis) -> String {
    decimal(history::exact_time(time))
}

pub(super) fn number(number: u64) -> String {
    match HAS_BROWSER {
        true => with_numbers(&|numbers| numbers.write(number)),
        false => number.to_string(),
    }
}

pub(super) fn plural_category(count: u64) -> String {
    match (HAS_BROWSER, count) {
        (true, _) => with_numbers(&|numbers| numbers.plural_category(count)),
        (false, 1) => "one".to_owned(),
        (false, _) => "other".to_owned(),
    }
}

fn with_numbers(write: &dyn Fn(&Numbers) -> String) -> String {
    let make = || Numbers::new(&msg!("locale.language").pattern());
    NUMBERS.with_borrow_mut(|numbers| write(numbers.get_or_insert_with(make)))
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
