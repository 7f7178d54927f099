//! From a file to a picture of a size that is worth keeping.

use std::num::NonZeroU32;

use web_sys::{Blob, File};

use super::{
    crop::Crop,
    header::{self, Format},
    naming,
    refusal::{MAX_MEGABYTES, Refusal},
    unclosed,
    user_picture::{Name, PictureRecord, UserPicture},
};
use crate::platform::{files, image::Image, text_file, time};

/// For a file picker. Safari converts HEIC photos to JPEG when the types are listed like this.
pub const ACCEPTED_TYPES: &str =
    "image/jpeg,image/png,image/webp,image/gif,image/avif,image/bmp,image/svg+xml";
pub const PICTURE_ENDINGS: [&str; 8] = [
    ".jpg", ".jpeg", ".png", ".webp", ".gif", ".avif", ".bmp", ".svg",
];

/// The most pixels on the shorter side and on the longer, which only a panorama reaches.
type Limits = (u32, u32);
const KEPT: Limits = (1440, 8192);
const THUMBNAIL: Limits = (192, 1024);
/// JPEG would smear a picture this small once it fills a board.
const MAX_LOSSLESS_PIXELS: u32 = 400 * 400;
/// An icon is enlarged with sharp pixels, where a stylesheet would blur it.
const MAX_ICON_SIDE: u32 = 64;
const JPEG_QUALITY: f64 = 0.86;
const WHOLE: [f64; 4] = [0.0, 0.0, 1.0, 1.0];

/// A file that is worth decoding.
pub struct Candidate {
    pub id: String,
    file: File,
    /// The file, with its closing mark if it lacked that.
    content: Blob,
    format: Format,
}

impl Candidate {
    pub async fn check(file: &File) -> Result<Self, Refusal> {
        if file.size() > f64::from(MAX_MEGABYTES << 20) {
            return Err(Refusal::TooManyBytes);
        }
        let bytes = files::read_bytes(file).await.ok_or(Refusal::Unopened)?;
        let (format, content) = match header::check(&bytes) {
            Err(cut @ Refusal::Truncated) => {
                (Format::Common, unclosed::closed(&bytes).await.ok_or(cut)?)
            }
            checked => (checked?, file.clone().into()),
        };
        Ok(Self {
            format,
            content,
            id: naming::id_of(&bytes),
            file: file.clone(),
        })
    }

    pub async fn into_picture(self) -> Result<UserPicture, Refusal> {
        let original = self.decode().await?;
        self.scale(original).await.ok_or(Refusal::NotScaled)
    }

    async fn decode(&self) -> Result<Image, Refusal> {
        let failure = match self.format {
            Format::Common => Refusal::Damaged,
            Format::Avif => Refusal::Unsupported("AVIF"),
            Format::Heic => Refusal::Unsupported("HEIC"),
            Format::Svg => {
                let text = text_file::read(&self.file, u32::MAX).await;
                let text = text.map_err(|_| Refusal::Damaged)?;
                let is_closed = text.contains("</svg>");
                let failure = if is_closed {
                    Refusal::Damaged
                } else {
                    Refusal::Truncated
                };
                return decode_svg(&text).await.ok_or(failure);
            }
        };
        let image = Image::decode(&self.content).await.ok_or(failure)?;
        header::check_pixels(image.width, image.height)?;
        Ok(image)
    }

    async fn scale(self, original: Image) -> Option<UserPicture> {
        let size = (original.width, original.height);
        let may_grow = self.format == Format::Svg || size.0.max(size.1) <= MAX_ICON_SIDE;
        let (width, height) = fitted(size, KEPT, may_grow);
        let kept = original.scaled(WHOLE, width, height).await?;
        drop(original);
        let (across, down) = fitted((width, height), THUMBNAIL, false);
        let thumbnail = kept.scaled(WHOLE, across, down).await?;
        let pixels = thumbnail.pixels()?;
        let is_opaque = pixels
            .iter()
            .skip(3)
            .step_by(4)
            .all(|&alpha| alpha == u8::MAX);
        let media_type = match is_opaque && size.0.saturating_mul(size.1) > MAX_LOSSLESS_PIXELS {
            true => "image/jpeg",
            false => "image/png",
        };
        let thumbnail = thumbnail.encode(media_type, JPEG_QUALITY).await?;
        let blob = files::joined(&thumbnail, &kept.encode(media_type, JPEG_QUALITY).await?)?;
        let record = PictureRecord {
            name: Name(naming::from_file_name(&self.file.name())),
            width: NonZeroU32::new(size.0)?,
            height: NonZeroU32::new(size.1)?,
            crop: Crop::WIDEST,
            added: time::timestamp(),
            thumbnail_bytes: thumbnail.size() as u32,
            renamed: Some(0),
            cropped: Some(0),
        };
        Some(UserPicture::new(self.id, record, blob))
    }
}

/// How far a drawing that states no size is looked for.
const SVG_REACH: u32 = 4096;

/// Without a `viewBox`, a drawing of no fixed size would stay small in a corner when enlarged.
async fn decode_svg(text: &str) -> Option<Image> {
    let image = Image::of_svg(text).await?;
    let (prologue, root) = text.split_once("<svg").unwrap_or_default();
    let attributes = root.split_once('>').map(|(attributes, _)| attributes);
    if attributes.is_none_or(|attributes| attributes.contains("viewBox")) {
        return Some(image);
    }
    let framed = async |width: u32, height: u32| {
        Image::of_svg(&format!(
            "{prologue}<svg viewBox='0 0 {width} {height}'{root}"
        ))
        .await
    };
    let is_sized = |name: &str| name.starts_with("width") || name.starts_with("height");
    let mut size = (image.width, image.height);
    // A browser would keep only 300×150 of it, so it is drawn from afar to see how far it reaches.
    if !attributes.is_some_and(|it| it.split_whitespace().any(is_sized))
        && let Some(afar) = framed(SVG_REACH, SVG_REACH).await
    {
        size = extent(&afar).await.unwrap_or(size);
    }
    framed(size.0, size.1).await.or(Some(image))
}

/// How far right and down anything is drawn, in an image of `SVG_REACH` units each way.
async fn extent(image: &Image) -> Option<(u32, u32)> {
    const SIDE: u32 = SVG_REACH / 4;
    let pixels = image
        .scaled([0.0, 0.0, 1.0, 1.0], SIDE, SIDE)
        .await?
        .pixels()?;
    let drawn = pixels.chunks(4).zip(0..).filter(|(pixel, _)| pixel[3] > 0);
    let corners = drawn.map(|(_, at): (_, u32)| (at % SIDE + 1, at / SIDE + 1));
    let (right, bottom) = corners.reduce(|one, other| (one.0.max(other.0), one.1.max(other.1)))?;
    Some((right * 4, bottom * 4))
}

/// The same shape within the limits.
fn fitted((width, height): (u32, u32), (shorter, longer): Limits, may_grow: bool) -> (u32, u32) {
    let ratio = |limit: u32, side: u32| f64::from(limit) / f64::from(side);
    let scale = ratio(shorter, width.min(height)).min(ratio(longer, width.max(height)));
    let scale = if may_grow { scale } else { scale.min(1.0) };
    let scaled = |side: u32| ((f64::from(side) * scale).round() as u32).max(1);
    (scaled(width), scaled(height))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pictures_keep_their_shape_within_the_limits() {
        assert_eq!(fitted((8000, 6000), KEPT, false), (1920, 1440));
        assert_eq!(fitted((2000, 32_768), KEPT, false), (500, 8192));
        assert_eq!(fitted((60_000, 1), KEPT, false), (8192, 1));
        assert_eq!(fitted((3, 2), KEPT, false), (3, 2));
        assert_eq!(fitted((3, 2), KEPT, true), (2160, 1440));
    }
}
