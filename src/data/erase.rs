//! Erasing everything, in every tab.

use leptos::{prelude::*, task::spawn_local};

use super::state::Data;
use crate::{
    platform::{changes, database, page, storage, storage_error::StorageError},
    text::{Words, t},
};

impl Data {
    pub(super) fn erase(self) {
        *self.jobs.write() += 1;
        StorageError::set_erasing(true);
        spawn_local(async move {
            match erase_all().await {
                Ok(()) => page::reload(),
                Err(warning) => {
                    StorageError::set_erasing(false);
                    self.notices.warn(warning);
                    *self.jobs.write() -= 1;
                }
            }
        });
    }
}

async fn erase_all() -> Result<(), String> {
    // Blocked storage holds nothing.
    let unless_blocked = |outcome| match outcome {
        Err(StorageError::Blocked) => Ok(()),
        other => other.map_err(|error: StorageError| error.words()),
    };
    // The database goes first, since it is the likelier to fail and does so whole.
    unless_blocked(database::erase().await).map_err(|cause| t!("erase.failed", cause))?;
    let _ = storage::erase();
    page::report_erased();
    changes::report_erase();
    // Again, for whatever another tab wrote before it heard.
    let _ = database::erase().await;
    unless_blocked(storage::erase()).map_err(|cause| t!("erase.partly", cause))
}

/// Another tab has erased everything. This one would otherwise save its game again.
pub fn follow_erase() {
    StorageError::set_erasing(true);
    page::report_erased();
    page::reload();
}
