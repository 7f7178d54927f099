//! What both puzzles' pages share.

mod caption;
pub mod commands;
mod confetti;
pub mod embed;
mod games;
mod helped_mark;
mod keymap;
mod layout;
mod navigation;
mod outcome_card;
mod playback_bar;
mod shortcut_list;
pub mod store;
mod undo_button;
mod unfinished;
pub mod versions;

pub use caption::{Caption, CaptionFields};
pub use confetti::Confetti;
pub use games::Games;
pub use helped_mark::HelpedMark;
pub use keymap::{Bindings, Keymap};
pub use layout::{GameLayout, HoldClock};
pub use outcome_card::OutcomeCard;
pub use playback_bar::{PlaybackBar, PlaybackControl};
pub use shortcut_list::ShortcutList;
pub use store::StoredGame;
pub use undo_button::UndoButton;
pub use unfinished::{GameSummary, UnfinishedGames};
