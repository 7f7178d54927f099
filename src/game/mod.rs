//! What both puzzles' pages share.

pub mod commands;
mod games;
mod helped_mark;
mod history_buttons;
mod keymap;
mod layout;
mod navigation;
mod playback_bar;
mod shortcut_list;
mod store;
mod unfinished;

pub use games::Games;
pub use helped_mark::HelpedMark;
pub use history_buttons::{HistoryButtons, RestartButton};
pub use keymap::{Bindings, Keymap};
pub use layout::{GameLayout, HoldClock};
pub use playback_bar::{PlaybackBar, PlaybackControl};
pub use shortcut_list::ShortcutList;
pub use store::StoredGame;
pub use unfinished::{GameSummary, UnfinishedGames};
