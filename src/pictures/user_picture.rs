//! One of the player's own pictures, as it is stored.

use std::{
    num::NonZeroU32,
    sync::{Arc, OnceLock},
};

use serde::{Deserialize, Serialize};
use web_sys::Blob;

use super::{crop::Crop, naming};
use crate::platform::{
    database::Row,
    files::BlobUrl,
    image::Image,
    record::{self, Record},
    storage_error::StorageError,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PictureRecord {
    pub(super) name: Name,
    /// Of the original, upright.
    pub(super) width: NonZeroU32,
    pub(super) height: NonZeroU32,
    pub(super) crop: Crop,
    /// In milliseconds since 1970.
    pub(super) added: u64,
    /// The row's blob is the thumbnail, this long, and then the picture.
    pub(super) thumbnail_bytes: u32,
}

impl Record for PictureRecord {
    const PREFIX: &str = "picture/";

    fn belongs_at(&self, key: &str) -> bool {
        key.strip_prefix(Self::PREFIX)
            .is_some_and(naming::is_own_id)
    }
}

/// On one line, within the limit, and not blank.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Name(pub String);

impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        naming::tidied(&name).map(Self).ok_or("the name is blank")
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct UserPicture {
    pub id: String,
    pub record: PictureRecord,
    pub images: Arc<Images>,
    /// Otherwise it lasts for this visit only.
    pub is_stored: bool,
}

impl UserPicture {
    pub fn new(id: String, record: PictureRecord, blob: Blob) -> Self {
        let images = Arc::new(Images {
            blob,
            thumbnail_bytes: record.thumbnail_bytes.into(),
            thumbnail: OnceLock::new(),
            full: OnceLock::new(),
        });
        Self {
            id,
            record,
            images,
            is_stored: true,
        }
    }

    /// An unreadable row is set aside and reported.
    pub fn read(row: &Row) -> Option<Self> {
        let record: PictureRecord = row.read()?;
        let id = row.key.strip_prefix(PictureRecord::PREFIX)?;
        let is_sound =
            |blob: &Blob| naming::is_own_id(id) && blob.size() > f64::from(record.thumbnail_bytes);
        let Some(blob) = row.blob.clone().filter(is_sound) else {
            row.reject(StorageError::Unreadable);
            return None;
        };
        Some(Self::new(id.to_owned(), record, blob))
    }

    pub fn row(&self) -> Row {
        Row::new(key(&self.id), &self.record).with_blob(self.images.blob.clone())
    }

    pub fn name(&self) -> &str {
        &self.record.name.0
    }
}

/// Whether a row from outside holds a picture that can be shown.
pub async fn is_whole(row: Row) -> bool {
    let picture = || {
        let record: PictureRecord = record::decode(&row.text).ok()?;
        row.blob
            .as_ref()?
            .slice_with_f64(record.thumbnail_bytes.into())
            .ok()
    };
    match picture() {
        Some(picture) => Image::decode(&picture).await.is_some(),
        None => false,
    }
}

pub(super) fn key(id: &str) -> String {
    format!("{}{id}", PictureRecord::PREFIX)
}

/// The bytes stay with the browser, and get an address only when they are to be shown.
pub(super) struct Images {
    blob: Blob,
    thumbnail_bytes: f64,
    thumbnail: OnceLock<BlobUrl>,
    full: OnceLock<BlobUrl>,
}

impl Images {
    pub fn thumbnail_url(&self) -> &str {
        let url = || BlobUrl::of_part(&self.blob, 0.0, self.thumbnail_bytes);
        self.thumbnail.get_or_init(url).as_str()
    }

    pub fn url(&self) -> &str {
        let url = || BlobUrl::of_part(&self.blob, self.thumbnail_bytes, self.blob.size());
        self.full.get_or_init(url).as_str()
    }
}

impl PartialEq for Images {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
