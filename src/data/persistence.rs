//! Asking the browser to keep the player's data, and telling the player where it won't.

use std::{cell::Cell, rc::Rc};

use leptos::task::spawn_local;
use serde::{Deserialize, Serialize};
use tilework_engine::slide::stats::Timestamp;

use crate::{
    platform::{
        changes::{self, Source},
        persistence,
        record::Record,
        storage, time,
    },
    text::t,
    ui::{Notices, lazy},
};

/// A browser may change its answer once it has seen more use, but Firefox asks the player each time.
const ASK_AGAIN_MS: Timestamp = 7 * time::DAY_MS;

pub(super) const LAST_BACKUP: &str = "device.last-backup";
const LAST_REQUEST: &str = "device.persistence-requested";
const ADVISED: &str = "device.safari-advised";

/// When something was last done in this browser. It is in no backup.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Moment(pub Timestamp);

impl Record for Moment {
    const PREFIX: &str = "device.";
}

pub(super) fn request_when_written(notices: Notices, prefixes: &[&str]) {
    let is_due = Rc::new(Cell::new(true));
    for prefix in prefixes {
        let is_due = Rc::clone(&is_due);
        changes::watch(prefix, move |source| {
            if source == Source::ThisTab && is_due.take() {
                spawn_local(async move { _ = requester().await.map(|request| request(notices)) });
            }
        });
    }
}

lazy!(requester in sheets: fn(Notices) = |notices| spawn_local(request(notices)));

async fn request(notices: Notices) {
    let now = Moment(time::timestamp());
    let last = storage::load::<Moment>;
    if persistence::expires_in_a_week() && last(ADVISED).is_none() && storage::save(ADVISED, &now) {
        notices.warn(t!("data.safari"));
    }
    let is_due = last(LAST_REQUEST).is_none_or(|last| last.0.abs_diff(now.0) > ASK_AGAIN_MS);
    if is_due && !persistence::is_granted().await && storage::save(LAST_REQUEST, &now) {
        persistence::request().await;
    }
}
