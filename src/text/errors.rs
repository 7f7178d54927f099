//! The platform's errors, and what both puzzles share, put into words.

use tilework_engine::{Direction, history::LogError};

use super::t;
use crate::platform::{storage_error::StorageError, text_file::TextError, worker::Failure};

/// What a player is told of a value. The engine's own `Display` is for programmers and files.
pub trait Words {
    fn words(&self) -> String;
}

impl Words for StorageError {
    fn words(&self) -> String {
        match self {
            Self::Blocked => t!("storage.blocked"),
            Self::Full => t!("storage.full"),
            Self::Disconnected => t!("storage.disconnected"),
            Self::Failed => t!("storage.failed"),
            Self::Unreadable => t!("storage.unreadable"),
            Self::Newer => t!("storage.newer"),
            Self::Erased => t!("storage.erased"),
        }
    }
}

impl Words for TextError {
    fn words(&self) -> String {
        match self {
            Self::TooLarge(bytes @ ..0x10_0000) => t!("file.over-kilobytes", limit = bytes >> 10),
            Self::TooLarge(bytes) => t!("file.over-megabytes", limit = bytes >> 20),
            Self::Unopened => t!("file.unopened"),
            Self::Empty => t!("file.empty"),
            Self::NotText => t!("file.not-text"),
        }
    }
}

impl Words for Failure {
    fn words(&self) -> String {
        match self {
            Self::NotLoaded => t!("solver.not-loaded"),
            Self::Died => t!("solver.died"),
            Self::OtherVersion => t!("solver.other-version"),
            Self::Refused => t!("solver.refused"),
        }
    }
}

impl Words for LogError {
    fn words(&self) -> String {
        match self {
            Self::Unreadable(entry, text) => t!("log.unreadable", entry, text),
            Self::Impossible(entry) => t!("log.impossible", entry),
        }
    }
}

impl Words for Direction {
    fn words(&self) -> String {
        match self {
            Self::Up => t!("direction.up"),
            Self::Down => t!("direction.down"),
            Self::Left => t!("direction.left"),
            Self::Right => t!("direction.right"),
        }
    }
}
