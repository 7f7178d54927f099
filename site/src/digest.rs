//! Content hashes, in the two forms that the site uses.

use base64::{Engine, engine::general_purpose::STANDARD};
use hmac_sha256::Hash;

/// For file names.
pub fn short(content: impl AsRef<[u8]>) -> String {
    let hash = Hash::hash(content.as_ref());
    hash[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// For browsers to check, in a security policy or an `integrity` option.
pub fn integrity(content: impl AsRef<[u8]>) -> String {
    format!("sha256-{}", STANDARD.encode(Hash::hash(content.as_ref())))
}
