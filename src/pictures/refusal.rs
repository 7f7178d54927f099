//! Why a file did not become a picture.

use crate::text::{Words, t};

pub const MAX_MEGABYTES: u32 = 50;
pub const MAX_MEGAPIXELS: u64 = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Empty,
    Unopened,
    TooManyBytes,
    TooManyPixels(u32, u32),
    NotAnImage,
    Truncated,
    Damaged,
    /// The browser can't decode this format.
    Unsupported(&'static str),
    NotScaled,
}

impl Words for Refusal {
    fn words(&self) -> String {
        match self {
            Self::Empty => t!("file.empty"),
            Self::Unopened => t!("file.unopened"),
            Self::TooManyBytes => t!("file.over-megabytes", limit = MAX_MEGABYTES),
            Self::TooManyPixels(width, height) => t!(
                "image.too-many-pixels",
                width,
                height,
                limit = MAX_MEGAPIXELS
            ),
            Self::NotAnImage => t!("image.not-an-image"),
            Self::Truncated => t!("image.truncated"),
            Self::Damaged => t!("image.damaged"),
            Self::Unsupported(format) => t!("image.unsupported", format),
            Self::NotScaled => t!("image.not-scaled"),
        }
    }
}
