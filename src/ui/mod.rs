//! Widgets that both games use. They know nothing of either.

mod announcer;
mod board_input;
mod button;
mod counter;
mod dialog;
mod fields;
mod file_button;
mod grid_point;
mod helped_mark;
pub mod icon;
mod keys;
mod motion;
mod notices;
mod sharing;
mod shortcut_list;
mod sounds;
mod text_box;

pub use announcer::{Announcer, LiveRegion};
pub use board_input::{ClickFilter, catch_lost_focus, focus_quietly};
pub use button::{Button, Look};
pub use counter::{Counter, counted};
pub use dialog::{Dialog, DialogButton, EnclosingDialog};
pub use fields::{Choice, ChoiceSelect, Select, Switch};
pub use file_button::FileButton;
pub use grid_point::GridPoint;
pub use helped_mark::helped_mark;
pub use keys::{Command, Keymap};
pub use motion::{Motion, SpeedSelect};
pub use notices::{NoticeList, Notices};
pub use shortcut_list::ShortcutList;
pub use sounds::{SoundSwitch, Sounds};
pub use text_box::TextBox;
