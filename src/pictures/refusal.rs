//! Why a file did not become a picture.

pub const MOST_MEGABYTES: u32 = 50;
pub const MOST_MEGAPIXELS: u64 = 120;

/// It reads as a sentence after the file's name and a colon.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("The file is empty.")]
    Empty,
    #[error("The file could not be opened. It may be a folder, or have been moved.")]
    Unopened,
    #[error("The file is larger than the limit of {MOST_MEGABYTES} MB.")]
    TooManyBytes,
    #[error("The picture is {0} × {1} pixels, over the limit of {MOST_MEGAPIXELS} megapixels.")]
    TooManyPixels(u32, u32),
    #[error("It is not an image that Tilework reads (JPEG, PNG, WebP, GIF, AVIF, BMP or SVG).")]
    NotAnImage,
    #[error("The file is truncated: part of the picture is missing.")]
    Truncated,
    #[error("The file is damaged, and could not be read.")]
    Damaged,
    #[error("This browser can't read this {0} picture. Save it as JPEG and add it again.")]
    Unsupported(&'static str),
    #[error("The browser could not scale the picture. It may be short of memory.")]
    NotScaled,
}
