//! A picture on its way to somebody else, in a link or as a file, and its arrival.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use leptos::prelude::*;
use tilework_engine::slide::Size;
use web_sys::{Blob, File};

use super::{import::Candidate, library::Pictures, metadata, picture::Picture};
use crate::{
    platform::{files, image::Image},
    text::{Words, t},
};

/// The most characters in a link that carries a picture.
pub const MAX_LINK_CHARS: usize = 32_000;
/// The longer sides that are tried for a link. A phone's board is about 1,000 real pixels across.
const LINK_SIDES: [u32; 9] = [900, 800, 700, 600, 520, 440, 360, 280, 200];
/// Below this, blocks show more than fewer pixels would.
const MIN_QUALITY: f64 = 0.45;
const MAX_QUALITY: f64 = 0.9;
const FILE_SIDE: u32 = 1200;

impl Picture {
    /// What a board of this size shows of it, as at most so many characters for a link.
    pub async fn to_link_text(&self, size: Size, max_chars: usize) -> Option<String> {
        let (image, max_bytes) = (Image::load(&self.url()?).await?, max_chars / 4 * 3);
        for side in LINK_SIDES {
            let shown = self.shown_part(&image, size, side).await?;
            let fitting = async |quality| {
                encoded(&shown, quality)
                    .await
                    .filter(|it| it.len() <= max_bytes)
            };
            let Some(mut best) = fitting(MIN_QUALITY).await else {
                continue;
            };
            let (mut low, mut high) = (MIN_QUALITY, MAX_QUALITY);
            for _ in 0..4 {
                let quality = f64::midpoint(low, high);
                match fitting(quality).await {
                    Some(better) => (best, low) = (better, quality),
                    None => high = quality,
                }
            }
            return Some(BASE64.encode(best));
        }
        None
    }

    /// The same as an ordinary JPEG.
    pub async fn to_file(&self, size: Size) -> Option<File> {
        let image = Image::load(&self.url()?).await?;
        let shown = self.shown_part(&image, size, FILE_SIDE).await?;
        let bytes = bare(shown.encode("image/jpeg", MAX_QUALITY).await?).await?;
        files::file_of(&bytes, "tilework-puzzle.jpg", "image/jpeg")
    }

    async fn shown_part(&self, image: &Image, size: Size, longer_side: u32) -> Option<Image> {
        let part = self.window(image, size);
        let (width, height) = (
            part[2] * f64::from(image.width),
            part[3] * f64::from(image.height),
        );
        let scale = (f64::from(longer_side) / width.max(height)).min(1.0);
        let side = |side: f64| ((side * scale).round() as u32).max(1);
        image
            .scaled(part, side(width), side(height))
            .await?
            .on_white()
    }

    /// The picture in a link, under this name. It is in no gallery.
    pub async fn from_link_text(text: &str, name: &str) -> Result<Self, String> {
        if text.len() > MAX_LINK_CHARS {
            return Err(t!("link.too-long", name = "photo", limit = MAX_LINK_CHARS));
        }
        let bytes = BASE64.decode(text).ok();
        let file = bytes.and_then(|bytes| files::file_of(&bytes, &format!("{name}.jpg"), ""));
        let picture =
            Self::from_file(&file.ok_or_else(|| t!("link.damaged", name = "photo"))?).await;
        picture.map_err(|cause| t!("link.bad-photo", cause))
    }

    /// The picture in a file. It is in no gallery.
    pub async fn from_file(file: &File) -> Result<Self, String> {
        let picture = async { Candidate::check(file).await?.into_picture().await };
        picture
            .await
            .map(Self::from)
            .map_err(|refusal| refusal.words())
    }
}

impl Pictures {
    /// Adds a picture that has arrived to the player's own.
    pub async fn keep(self, picture: Picture) {
        if let Some(own) = picture.own() {
            self.store(own.clone()).await;
            self.tell_added(picture.id);
        }
    }

    /// Takes the next dropped or pasted picture in place of the gallery, until the calling component goes.
    pub fn divert(self, receiver: Callback<(File,)>) {
        self.diversion.set_value(Some(receiver));
        on_cleanup(move || self.diversion.set_value(None));
    }
}

/// WebP where the browser can write it, or else JPEG.
async fn encoded(image: &Image, quality: f64) -> Option<Vec<u8>> {
    let webp = image.encode("image/webp", quality).await?;
    match webp.type_() == "image/webp" {
        true => bare(webp).await,
        false => bare(image.encode("image/jpeg", quality).await?).await,
    }
}

async fn bare(file: Blob) -> Option<Vec<u8>> {
    metadata::stripped(&files::read_bytes(&file).await?)
}
