//! Widgets that know no game.

mod announcer;
mod board_input;
mod button;
mod counter;
mod dialog;
mod fields;
mod file_button;
pub mod focus;
mod grid_point;
pub mod icon;
mod lazy;
mod notices;
mod preferences;
mod resource;
mod router;
pub mod saved_items;
mod services;
mod sharing;
mod text_box;

pub use announcer::{Announcer, LiveRegion};
pub use board_input::{ClickFilter, focus_quietly};
pub use button::{Button, Look};
pub use counter::Counter;
pub use dialog::{Dialog, DialogButton, EnclosingDialog, Modal};
pub use fields::{Choice, ChoiceSelect, Select, Switch};
pub use file_button::FileButton;
pub use grid_point::GridPoint;
pub(crate) use lazy::lazy;
pub use lazy::{Draw, Lazy};
pub use notices::{NoticeList, Notices};
pub use preferences::{Preferences, SoundSwitch, SpeedSelect};
pub use resource::resource;
pub use router::Router;
pub use services::{Services, provide_once};
pub use text_box::TextBox;
