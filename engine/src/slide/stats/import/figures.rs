//! Times and dates, as programs and spreadsheets write them.

use super::Fault;
use crate::{Day, history::Millis, slide::stats::slidysim_text::MONTHS, text::excerpt};

/// A time and whether the game was finished: `7.25`, `(1:04,20+)`, `DNF(30.05)`.
pub(super) fn outcome(text: &str) -> Result<(Millis, bool), Fault> {
    let bare = text.trim_matches(['(', ')', '+', ' ']).to_ascii_uppercase();
    let read = match bare.strip_prefix("DNF") {
        Some("") => Some((0, false)),
        Some(rest) => time(rest.trim_start_matches('(')).map(|time| (time, false)),
        None => time(&bare).map(|time| (time, true)),
    };
    read.ok_or_else(|| Fault::Time(excerpt(text)))
}

/// Seconds, with perhaps minutes and hours before them and a fraction after.
pub(super) fn time(text: &str) -> Option<Millis> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let add = |sum: Millis, part: &str| sum.checked_mul(60)?.checked_add(part.parse().ok()?);
    if !whole.split(':').all(is_digits) || !is_digits(fraction) {
        return None;
    }
    let seconds = whole.split(':').try_fold(0, add)?;
    (seconds.checked_mul(1000)?).checked_add(format!("{fraction:0<3.3}").parse().ok()?)
}

/// A day, and the time of it as `14:05:09`: from `2026-12-25 14:05:09`, `25.12.2026 14:05`,
/// `25 Dec 2026, 2:05 PM` or `Fri 25. Dec 14:05:09 2026`.
pub(super) fn date(text: &str) -> Result<(Day, String), Fault> {
    let words = text.split([' ', ',', 'T', '\u{a0}', '\u{202f}']);
    let (clock, rest): (Vec<&str>, Vec<&str>) = words.partition(|word| word.contains(':'));
    let parts = rest.iter().flat_map(|word| word.split(['-', '/', '.']));
    let numbers = Vec::from_iter(parts.clone().filter_map(|part| part.parse::<u32>().ok()));
    let has = |name: &str| parts.clone().any(|part| part.eq_ignore_ascii_case(name));
    let named_month = (1..).zip(MONTHS).find(|(_, name)| has(name));
    let day = match (&numbers[..], named_month) {
        (&[day, year], Some((month, _))) => Day::new(year, month, day),
        (&[year @ 1000..=9999, month, day], None) => Day::new(year, month, day),
        (&[day, month, year], None) if text.contains('.') => Day::new(year, month, day),
        ([_, _, _], None) => return Err(Fault::AmbiguousDate(excerpt(text))),
        _ => None,
    };
    let clock = || {
        let mut parts = clock
            .first()
            .unwrap_or(&"0")
            .split(':')
            .map(str::parse::<u32>);
        let mut part = |limit| parts.next().unwrap_or(Ok(0)).ok().filter(|&it| it < limit);
        let (hour, minute, second) = (part(24)?, part(60)?, part(60)?);
        let hour = match (has("AM"), has("PM")) {
            (false, false) => hour,
            (_, is_late) => hour % 12 + 12 * u32::from(is_late),
        };
        Some(format!("{hour:02}:{minute:02}:{second:02}"))
    };
    day.zip(clock()).ok_or_else(|| Fault::Date(excerpt(text)))
}
