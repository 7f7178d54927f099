//! Gathers every record into a backup file.

use js_sys::Array;
use web_sys::Blob;

use super::{
    contents::Contents,
    file::{Fault, MAX_BYTES, Writer},
};
use crate::platform::{files, storage, storage_error::StorageError};

/// Records that would not pass an import's checks are left out, so that the rest can.
pub(super) async fn gather(contents: Contents) -> Result<Blob, Fault> {
    let parts = Array::new();
    let mut writer = Writer::new(|part: &str| _ = parts.push(&part.into()));
    for key in contents.small_prefixes().flat_map(storage::keys) {
        if let Some((kind, stored)) = contents.small_kind(&key).zip(storage::read(&key))
            && let Ok(record) = (kind.merge)(&key, None, &stored).map_err(StorageError::report)
        {
            writer.add(&key, &record.to_text(), None);
        }
    }
    for collection in &contents.large {
        for row in collection.export().await {
            let bytes = match &row.blob {
                Some(blob) => Some(
                    files::read_bytes(blob)
                        .await
                        .ok_or(StorageError::Unreadable)?,
                ),
                None => None,
            };
            writer.add(&row.key, &row.text, bytes.as_deref());
        }
    }
    writer.finish()?;
    let blob = Blob::new_with_str_sequence(&parts).ok();
    blob.filter(|blob| blob.size() <= f64::from(MAX_BYTES))
        .ok_or(Fault::TooLarge)
}
