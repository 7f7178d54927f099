//! A picture of either kind, and how a stylesheet is told to draw it.

use tilework_engine::slide::{Size, Tile};

use super::{
    built_in::{self, BuiltIn},
    crop::{Crop, Span},
    likeness::{self, PATCHES},
    naming,
    user_picture::{PictureRecord, UserPicture},
};
use crate::platform::image::Image;

#[derive(Clone, PartialEq)]
pub struct Picture {
    /// What settings and saved games call it.
    pub id: String,
    pub title: String,
    pub(super) source: Source,
}

#[derive(Clone, PartialEq)]
pub(super) enum Source {
    BuiltIn(&'static BuiltIn),
    User(UserPicture),
    /// An own or a listed picture, before it is known to be there.
    Awaited,
}

impl Picture {
    pub(super) fn built_in() -> impl Iterator<Item = Self> {
        built_in::ALL.iter().map(Self::from)
    }

    /// Whether it is a photo of the player's, which no link can name.
    pub fn is_own(&self) -> bool {
        naming::is_own_id(&self.id)
    }

    pub(super) fn own(&self) -> Option<&UserPicture> {
        match &self.source {
            Source::User(own) => Some(own),
            Source::BuiltIn(_) | Source::Awaited => None,
        }
    }

    pub(super) fn url(&self) -> Option<String> {
        match &self.source {
            Source::BuiltIn(built_in) => Some(built_in.url()),
            Source::User(own) => Some(own.images.url().to_owned()),
            Source::Awaited => None,
        }
    }

    /// The start of a CSS `background` that fills a board of this size with the chosen crop.
    pub fn background(&self, size: Size) -> String {
        self.placed(self.url(), size)
    }

    /// The same from a small copy, for where many are shown.
    pub fn thumbnail(&self, size: Size) -> String {
        let small = match &self.source {
            Source::BuiltIn(built_in) => Some(built_in.thumbnail_url()),
            Source::User(own) => Some(own.images.thumbnail_url().to_owned()),
            Source::Awaited => None,
        };
        self.placed(small, size)
    }

    fn placed(&self, url: Option<String>, size: Size) -> String {
        match (url, self.own()) {
            (None, _) => "none".to_owned(),
            (Some(url), None) => format!("url(\"{url}\") center / cover"),
            (Some(url), Some(UserPicture { record, .. })) => {
                let window = record.crop.window(record.excess(size));
                let [x, y] = window.map(|span| span.start / (1.0 - span.length).max(1e-6));
                let [width, height] = window.map(|span| 1.0 / span.length);
                let [x, y, width, height] = [x, y, width, height].map(percentage);
                format!("url(\"{url}\") {x} {y} / {width} {height}")
            }
        }
    }

    /// The tiles that can't be told from another by their part of the picture.
    pub async fn look_alikes(&self, size: Size) -> Option<Vec<Tile>> {
        let image = Image::load(&self.url()?).await?;
        let part = self.window(&image, size);
        let [width, height] = [size.cols(), size.rows()].map(|tiles| (tiles * PATCHES) as u32);
        let pixels = image.scaled(part, width, height).await?.pixels()?;
        Some(likeness::look_alikes(&pixels, size))
    }

    /// The part of its image that a board shows: left, top, width and height, in fractions.
    pub(super) fn window(&self, image: &Image, size: Size) -> [f64; 4] {
        let [across, down]: [Span; 2] = match self.own() {
            Some(UserPicture { record, .. }) => record.crop.window(record.excess(size)),
            None => Crop::WIDEST.window(excess(image.width, image.height, size)),
        };
        [across.start, down.start, across.length, down.length]
    }
}

impl From<&'static BuiltIn> for Picture {
    fn from(built_in: &'static BuiltIn) -> Self {
        Self {
            id: built_in.file.to_owned(),
            title: built_in.title(),
            source: Source::BuiltIn(built_in),
        }
    }
}

impl From<UserPicture> for Picture {
    fn from(own: UserPicture) -> Self {
        Self {
            id: own.id.clone(),
            title: own.name().to_owned(),
            source: Source::User(own),
        }
    }
}

impl PictureRecord {
    pub(super) fn excess(&self, size: Size) -> f64 {
        excess(self.width.get(), self.height.get(), size)
    }
}

/// How many times wider in shape a picture is than a board.
fn excess(width: u32, height: u32, size: Size) -> f64 {
    f64::from(width) * size.rows() as f64 / (f64::from(height) * size.cols() as f64)
}

/// In whole millionths, since printing a float to a fixed precision is kilobytes of wasm.
pub(super) fn percentage(fraction: f64) -> String {
    format!("{}e-4%", (fraction * 1e6).round() as i64)
}
