//! Making a puzzle for somebody else: to send, or to put on a web page.

mod draft;
mod embed_sheet;
mod link;
mod sheet;

pub use embed_sheet::embed_sheet;
pub use link::{SentPicture, SentPuzzle};
pub use sheet::SendSheet;
