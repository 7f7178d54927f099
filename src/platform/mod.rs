//! The only code that touches storage, files, the address bar, the clock and the worker.

pub mod address;
pub mod changes;
pub mod database;
pub mod files;
pub mod image;
pub mod inflate;
pub mod intl;
pub mod language;
pub mod lasting;
pub mod page;
pub mod persistence;
pub mod random;
pub mod record;
pub mod setting;
pub mod share;
pub mod sound;
pub mod storage;
pub mod storage_error;
pub mod stored;
pub mod text_file;
pub mod time;
pub mod today;
pub mod transfer;
pub mod worker;
