//! Slide on a picture that came with a link: a puzzle that was sent, or one in another site's page.
//! It is played beside the player's own game, and counts in none of their scores.

mod embed;
mod page;
mod state;
mod table;

pub use embed::embedded_slide;
pub use page::puzzle_page;
