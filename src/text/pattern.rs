//! Reads the part of ICU MessageFormat that the catalogue uses. The build checks with it too.

/// A piece of a message.
#[derive(Debug, PartialEq)]
pub enum Part<'a> {
    Text(&'a str),
    /// `{name}`, `{name, number}`, `{name, plural, …}` or `{name, select, …}`.
    Placeholder {
        name: &'a str,
        kind: &'a str,
        branches: &'a str,
    },
}

pub fn parts(mut pattern: &str) -> impl Iterator<Item = Part<'_>> {
    std::iter::from_fn(move || match split_braces(pattern) {
        Some(("", inner, rest)) => {
            pattern = rest;
            let mut fields = inner.splitn(3, ',').map(str::trim);
            let mut field = || fields.next().unwrap_or("");
            let (name, kind, branches) = (field(), field(), field());
            Some(Part::Placeholder {
                name,
                kind,
                branches,
            })
        }
        found => {
            let (text, rest) = pattern.split_at(found.map_or(pattern.len(), |it| it.0.len()));
            pattern = rest;
            (!text.is_empty()).then_some(Part::Text(text))
        }
    })
}

/// The selector and the pattern of each of `one {…} other {…}`.
pub fn branches(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (selector, pattern, rest) = split_braces(text)?;
        text = rest;
        Some((selector.trim(), pattern))
    })
}

/// What stands before the first brace, between it and its match, and after that.
fn split_braces(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once('{')?;
    let mut depth = 1;
    let end = rest.bytes().position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    })?;
    Some((before, &rest[..end], &rest[end + 1..]))
}
