//! The messages of `locales/en.json`, as the build lists them. They are looked up while compiling,
//! so a wrong id or placeholder is an error there, and the ids stay out of the download.

use super::Message;

/// An id, a pattern, and the names of its placeholders.
pub(super) type Entry = (&'static str, &'static str, &'static [&'static str]);

include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

/// The message of this id, which must have just these placeholders.
#[expect(clippy::panic, reason = "it runs only while compiling")]
pub const fn find(id: &str, given: &[&str]) -> Message {
    let (mut low, mut high) = (0, MESSAGES.len());
    while low < high {
        let middle = (low + high) / 2;
        let (other, english, wanted) = MESSAGES[middle];
        match compare(id, other) {
            ..0 => high = middle,
            1.. => low = middle + 1,
            0 if are_same(given, wanted) => {
                return Message {
                    place: middle,
                    english,
                };
            }
            0 => panic!("the message has other placeholders"),
        }
    }
    panic!("the catalogue has no such message")
}

const fn are_same(given: &[&str], wanted: &[&str]) -> bool {
    let (mut pair, mut matches) = (0, 0);
    while pair < given.len() * wanted.len() {
        matches += (compare(given[pair / wanted.len()], wanted[pair % wanted.len()]) == 0) as usize;
        pair += 1;
    }
    matches == given.len() && matches == wanted.len()
}

/// `Ord` can't be used in a constant.
const fn compare(one: &str, other: &str) -> isize {
    let (one, other, mut at) = (one.as_bytes(), other.as_bytes(), 0);
    while at < one.len() && at < other.len() {
        if one[at] != other[at] {
            return one[at] as isize - other[at] as isize;
        }
        at += 1;
    }
    one.len() as isize - other.len() as isize
}
