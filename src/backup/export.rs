//! Gathers every record into a backup file.

use js_sys::Array;
use web_sys::Blob;

use super::{
    file::{Fault, MOST_BYTES, Writer},
    kinds::{LARGE, SMALL},
};
use crate::{
    platform::{database, files, record, storage, trouble::Trouble},
    stats::store,
};

/// Records that would not pass an import's checks are left out, so that the rest can.
pub(super) async fn gather() -> Result<Blob, Fault> {
    let parts = Array::new();
    let mut writer = Writer::new(|part: &str| _ = parts.push(&part.into()));
    for kind in SMALL {
        for key in storage::keys(kind.prefix) {
            if let Some(text) = storage::read(&key).and_then(|text| (kind.merged)(&key, &text)) {
                writer.add(&key, &text, None);
            }
        }
    }
    for kind in LARGE {
        // With the database blocked, the small records are all that there is, and the player hears so.
        let rows = database::list(kind.prefix).await;
        for row in rows
            .inspect_err(|trouble| trouble.report())
            .unwrap_or_default()
        {
            let bytes = match &row.blob {
                Some(blob) => Some(files::read_bytes(blob).await.ok_or(Trouble::Unreadable)?),
                None => None,
            };
            match (kind.checked)(&row.text) {
                Some(text) => writer.add(&row.key, &text, bytes.as_deref()),
                None => Trouble::Unreadable.report(),
            }
        }
    }
    for result in store::all().await {
        writer.add(
            &store::result_key(result.summary().id),
            &record::encode(&result),
            None,
        );
    }
    writer.finish()?;
    let blob = Blob::new_with_str_sequence(&parts).ok();
    blob.filter(|blob| blob.size() <= f64::from(MOST_BYTES))
        .ok_or(Fault::TooLarge)
}
