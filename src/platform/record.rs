//! The wrapping of every stored value: `{"version":1,"data":…}`.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::trouble::Trouble;

const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Envelope<'a> {
    version: u32,
    // A later version may keep its data under another name.
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

pub fn encode<T: Serialize>(value: &T) -> String {
    // Our records have only text for keys, which is all that JSON can refuse.
    let data = serde_json::to_string(value).unwrap_or_default();
    format!(r#"{{"version":{VERSION},"data":{data}}}"#)
}

pub fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Trouble> {
    serde_json::from_str(unwrapped(text)?).map_err(|_| Trouble::Unreadable)
}

/// The data of a record that this version may read.
pub(super) fn unwrapped(text: &str) -> Result<&str, Trouble> {
    let envelope: Envelope = serde_json::from_str(text).map_err(|_| Trouble::Unreadable)?;
    match envelope.version {
        VERSION => Ok(envelope.data.map_or("null", RawValue::get)),
        0 => Err(Trouble::Unreadable),
        _ => Err(Trouble::Newer),
    }
}
