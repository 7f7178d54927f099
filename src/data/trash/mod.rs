//! Recently deleted, where a deleted record waits for 30 days.

mod actions;
mod key;
mod sheet;

use leptos::{prelude::*, task::spawn_local};

use super::state::Data;
use crate::{
    platform::database,
    text::{msg, t},
    ui::lazy,
};
pub use actions::{keep, remove_row};
pub use key::PREFIX;
pub use sheet::{TrashButton, TrashDialog};

/// Clears out what is overdue, and offers the rest for emptying whenever storage is full.
pub(super) fn look_after(data: Data) {
    let count = async || database::count(key::PREFIX).await.unwrap_or(0);
    spawn_local(async move {
        if count().await > 0 {
            sweeper().await.inspect(|sweep| sweep());
        }
    });
    database::on_full(Callback::new(move |()| {
        spawn_local(async move {
            if count().await > 0 && !data.trash_open.get_untracked() {
                let open = move || data.trash_open.set(true);
                data.notices
                    .suggest(t!("trash.makes-room"), msg!("trash.title"), open);
            }
        });
    }));
}

// If that fails, the next visit tries again.
lazy!(sweeper in sheets: fn() = || spawn_local(async { _ = actions::delete_overdue().await }));
