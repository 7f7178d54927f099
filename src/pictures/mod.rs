//! The pictures that Slide can be played on: the built-in ones, and the player's own.

mod adding;
mod album;
mod built_in;
mod clash;
mod collection;
mod credits;
mod crop;
mod editing;
mod gallery;
mod header;
mod import;
mod library;
mod likeness;
mod listed;
mod metadata;
mod naming;
mod picture;
mod refusal;
mod target;
mod travel;
mod unclosed;
mod user_picture;

pub use album::SolvedPicture;
pub use clash::ClashDialog;
pub use collection::PictureCollection;
pub use credits::PictureCredits;
pub use gallery::{Gallery, PicturePicker, SendPicture};
pub use import::{ACCEPTED_TYPES, PICTURE_ENDINGS};
pub use library::Pictures;
pub use naming::id_of as digest;
pub use picture::Picture;
pub use target::PictureTarget;
pub use travel::MAX_LINK_CHARS;
pub use user_picture::PictureRecord;
