//! The position in a link to Slide: `…#/slide?p=1+2/0+3`.

use super::PositionError;

/// The decoded position, if the text has such a link anywhere in it.
pub(super) fn position_in(text: &str) -> Result<Option<String>, PositionError> {
    let Some((_, rest)) = text.split_once("#/slide") else {
        return Ok(None);
    };
    let link = rest.lines().next().unwrap_or("");
    let mut parameters = link.split(['?', '&']).skip(1);
    let value = parameters.find_map(|parameter| parameter.strip_prefix("p="));
    let value = value.ok_or(PositionError::EmptyLink)?;
    // Some apps show a link decoded, with spaces in it; otherwise a space ends it.
    let is_encoded = value.contains(['+', '%']);
    let ends = |letter: char| letter == '>' || (is_encoded && letter.is_whitespace());
    Ok(value.split(ends).next().map(decoded))
}

fn decoded(value: &str) -> String {
    let value = value.replace('+', " ");
    let mut parts = value.split('%');
    let mut text = parts.next().unwrap_or("").to_owned();
    for part in parts {
        let escape = part.split_at_checked(2);
        match escape.and_then(|(code, rest)| Some((u8::from_str_radix(code, 16).ok()?, rest))) {
            Some((byte, rest)) => {
                text.push(byte.into());
                text.push_str(rest);
            }
            None => {
                text.push('%');
                text.push_str(part);
            }
        }
    }
    text
}
