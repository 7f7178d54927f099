//! Help for every reader of text that people type or save.

/// The longest piece of a player's text that a message repeats.
const EXCERPT_CHARS: usize = 20;

/// The text without a byte-order mark or surrounding blank space.
pub(crate) fn trimmed(text: &str) -> &str {
    text.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}')
}

/// Enough of a faulty word to find it by.
pub(crate) fn excerpt(word: &str) -> String {
    let mut excerpt: String = word.chars().take(EXCERPT_CHARS).collect();
    if excerpt.len() < word.len() {
        excerpt.push('…');
    }
    excerpt
}

/// FNV-1a, because stored names must not change with the standard library's hasher.
pub(crate) fn hash(text: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// The hash of a text, as stored names spell it.
pub(crate) fn digest(text: &str) -> String {
    format!("{:016x}", hash(text))
}

/// Gives a type that parses and prints the conversions that let serde store it as that text.
macro_rules! stored_as_text {
    ($type:ty) => {
        impl TryFrom<String> for $type {
            type Error = <$type as std::str::FromStr>::Err;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }

        impl From<$type> for String {
            fn from(value: $type) -> Self {
                value.to_string()
            }
        }
    };
}
pub(crate) use stored_as_text;
