//! The only code that touches storage, files, the address bar, the clock and the worker.

pub mod address;
pub mod autosave;
pub mod chance;
pub mod database;
pub mod files;
pub mod game_slot;
pub mod image;
pub mod page;
pub mod record;
pub mod setting;
pub mod share;
pub mod sound;
pub mod storage;
pub mod tabs;
pub mod text_file;
pub mod time;
pub mod transfer;
pub mod trouble;
pub mod worker;
