//! The part of a route after its `?`.

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// What `encodeURIComponent` escapes.
pub(super) const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b'!')
    .remove(b'~')
    .remove(b'*')
    .remove(b'\'')
    .remove(b'(')
    .remove(b')');

/// The parameters of a route, in order and decoded. Their page checks them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query(Vec<(String, String)>);

impl Query {
    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.iter().find(|(other, _)| other == name)?;
        Some(value)
    }

    pub fn with(mut self, name: &str, value: String) -> Self {
        self.0.push((name.to_owned(), value));
        self
    }

    pub fn with_some(self, name: &str, value: Option<String>) -> Self {
        value
            .into_iter()
            .fold(self, |query, value| query.with(name, value))
    }

    pub(super) fn parse(text: &str) -> Self {
        let decode = |text: &str| {
            percent_decode_str(&text.replace('+', " "))
                .decode_utf8_lossy()
                .into_owned()
        };
        let pairs = text
            .split_terminator('&')
            .map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        Self(
            pairs
                .map(|(name, value)| (decode(name), decode(value)))
                .collect(),
        )
    }
}

/// Spaces and slashes stay readable, since positions are full of them.
impl fmt::Display for Query {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A messenger may end a link at any of the marks that are added here.
        const KEPT: &AsciiSet = &ESCAPED
            .remove(b' ')
            .remove(b'/')
            .add(b'!')
            .add(b'*')
            .add(b'\'')
            .add(b'(')
            .add(b')');
        let encode = |text| {
            utf8_percent_encode(text, KEPT)
                .to_string()
                .replace(' ', "+")
        };
        self.0
            .iter()
            .enumerate()
            .try_for_each(|(index, (name, value))| {
                let separator = if index == 0 { '?' } else { '&' };
                write!(formatter, "{separator}{}={}", encode(name), encode(value))
            })
    }
}
