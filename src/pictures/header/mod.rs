//! What a picture file says of itself, read before any browser decodes it.
//!
//! Browsers fill in the missing part of some truncated files without a word, so each reader also
//! follows the file's structure to its end.

mod boxes;
mod bytes;
mod gif;
mod jpeg;
mod simple;
#[cfg(test)]
mod tests;

use super::refusal::{MAX_MEGAPIXELS, Refusal};
pub use simple::png_chunks;

/// How far into a file the root of an SVG may be.
const SVG_PROLOGUE_BYTES: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    /// Every browser reads it.
    Common,
    Avif,
    Heic,
    Svg,
}

/// The largest width and height that a file has declared so far.
#[derive(Default)]
struct Extent(u32, u32);

impl Extent {
    fn include(&mut self, width: u32, height: u32) {
        *self = Self(self.0.max(width), self.1.max(height));
    }
}

/// Notes the sizes that it passes, and gives `None` if the file ends too soon.
type Reader = fn(&[u8], &mut Extent) -> Option<()>;

/// The format of a file that is whole and within the limit. Its name and type count for nothing.
pub fn check(file: &[u8]) -> Result<Format, Refusal> {
    let (format, read): (Format, Reader) = match file {
        [] => return Err(Refusal::Empty),
        [0xff, 0xd8, 0xff, ..] => (Format::Common, jpeg::read),
        [0x89, b'P', b'N', b'G', ..] => (Format::Common, simple::read_png),
        [b'G', b'I', b'F', b'8', ..] => (Format::Common, gif::read),
        _ if simple::is_webp(file) => (Format::Common, simple::read_webp),
        _ if simple::is_bmp(file) => (Format::Common, simple::read_bmp),
        _ if is_svg(file) => return Ok(Format::Svg),
        _ => (boxes::format(file).ok_or(Refusal::NotAnImage)?, boxes::read),
    };
    let mut extent = Extent::default();
    let whole = read(file, &mut extent);
    check_pixels(extent.0, extent.1)?;
    whole.map(|()| format).ok_or(Refusal::Truncated)
}

pub fn check_pixels(width: u32, height: u32) -> Result<(), Refusal> {
    match u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 {
        true => Err(Refusal::TooManyPixels(width, height)),
        false => Ok(()),
    }
}

fn is_svg(file: &[u8]) -> bool {
    // Leaving out all but printable ASCII reads every encoding alike.
    let start = file.iter().take(SVG_PROLOGUE_BYTES).copied();
    let start: Vec<u8> = start.filter(u8::is_ascii_graphic).collect();
    let before_root = bytes::find(&start, b"<svg").and_then(|root| start.get(..root));
    start.starts_with(b"<") && before_root.is_some_and(|text| bytes::find(text, b"<html").is_none())
}
