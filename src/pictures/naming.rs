//! What a picture is called: its id for the app, and its name for the player.

use crate::text::t;

pub const MAX_NAME_CHARS: usize = 80;
const ID_DIGITS: usize = 16;

/// The same for the same file, on any device. It guards against accident, not forgery.
pub fn id_of(file: &[u8]) -> String {
    let mix = |hash: u64, word: u64| {
        let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 29
    };
    let (words, tail) = file.as_chunks();
    let words = words.iter().copied().map(u64::from_le_bytes);
    let hash = words.fold(mix(1, file.len() as u64), mix);
    let hash = tail.iter().copied().map(u64::from).fold(hash, mix);
    format!("{hash:0ID_DIGITS$x}")
}

/// Whether it is an own picture's id. A built-in picture's is the name of its file.
pub fn is_own_id(id: &str) -> bool {
    id.len() == ID_DIGITS && id.bytes().all(|digit| digit.is_ascii_hexdigit())
}

pub fn from_file_name(file_name: &str) -> String {
    let stem = file_name
        .rsplit_once('.')
        .map_or(file_name, |(stem, _)| stem);
    tidied(stem).unwrap_or_else(|| t!("pictures.default-name"))
}

/// On one line and within the limit; `None` if it is blank.
pub fn tidied(name: &str) -> Option<String> {
    let words = name.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| shortened(&words.join(" "), MAX_NAME_CHARS))
}

pub fn are_same(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other)
}

/// `Beach`, or else `Beach (2)`, `Beach (3)` and so on.
pub fn first_free(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let (mut free, mut number) = (name.to_owned(), 1_usize);
    while is_taken(&free) {
        number += 1;
        let ending = format!(" ({number})");
        free = shortened(name, MAX_NAME_CHARS - ending.len()) + &ending;
    }
    free
}

fn shortened(name: &str, max_chars: usize) -> String {
    let start: String = name.chars().take(max_chars).collect();
    start.trim_end().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_are_pinned_and_follow_every_bit() {
        let file = *b"The very same file";
        assert_eq!(id_of(&file), "262794f113bef4db");
        let mut ids = vec![id_of(&file), id_of(&[]), id_of(&[0]), id_of(&[0; 8])];
        for bit in 0..file.len() * 8 {
            let mut changed = file;
            changed[bit / 8] ^= 1 << (bit % 8);
            let id = id_of(&changed);
            assert!(is_own_id(&id) && !ids.contains(&id));
            ids.push(id);
        }
        assert!(!is_own_id("0123456789ab.png"));
    }

    #[test]
    fn names_are_tidy_and_never_blank() {
        assert_eq!(from_file_name(" St. Ives\t\n2.JPG"), "St. Ives 2");
        assert_eq!(from_file_name("scan"), "scan");
        assert_eq!(from_file_name(".png"), "Picture");
        assert_eq!(from_file_name(&"é".repeat(200)), "é".repeat(80));
    }

    #[test]
    fn a_taken_name_gets_the_next_number_within_the_limit() {
        let is_taken = |name: &str| ["beach", "Beach (2)"].iter().any(|old| are_same(old, name));
        assert_eq!(first_free("Beach", is_taken), "Beach (3)");
        assert_eq!(first_free("Hill", is_taken), "Hill");
        let long = "é".repeat(80);
        assert_eq!(
            first_free(&long, |name| name == long),
            "é".repeat(76) + " (2)"
        );
    }
}
