//! One of the player's own pictures, as it is stored.

use std::{
    num::NonZeroU32,
    sync::{Arc, OnceLock},
};

use serde::{Deserialize, Serialize};
use web_sys::Blob;

use super::{crop::Crop, naming};
use crate::platform::{
    database::Row, files::BlobUrl, image::Image, record::Record, storage_error::StorageError,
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
    /// When the name and the crop were last changed: 0 for never. The first release does not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) renamed: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) cropped: Option<u64>,
}

impl Record for PictureRecord {
    const PREFIX: &str = "picture/";

    /// The later name and the later crop. One of unknown date outranks only one never changed.
    fn merge(mut self, theirs: Self) -> Self {
        let crop_date = |it: &Self| it.cropped.unwrap_or((it.crop != Crop::WIDEST).into());
        if crop_date(&theirs) > crop_date(&self) && theirs.crop != self.crop {
            (self.crop, self.cropped) = (theirs.crop, theirs.cropped);
        }
        if theirs.renamed.unwrap_or(1) > self.renamed.unwrap_or(1) && theirs.name != self.name {
            (self.name, self.renamed) = (theirs.name, theirs.renamed);
        }
        self
    }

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
    /// Why it lasts for this visit only, if it does.
    pub unstored: Option<StorageError>,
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
            unstored: None,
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
        Row {
            key: key(&self.id),
            text: self.record.encode().to_text(),
            blob: Some(self.images.blob.clone()),
        }
    }

    pub fn name(&self) -> &str {
        &self.record.name.0
    }
}

/// Whether the bytes hold a picture that can be shown.
pub(super) async fn is_whole(record: &PictureRecord, bytes: Option<Blob>) -> bool {
    match bytes.and_then(|it| it.slice_with_f64(record.thumbnail_bytes.into()).ok()) {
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
