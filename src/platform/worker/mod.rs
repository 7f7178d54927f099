//! Searches, run in the worker. It loads on first use, and after a failure the next job gets
//! a new one. The jobs are listed in `tilework_worker`.

mod connection;

use std::rc::Rc;

use leptos::prelude::*;
use tilework_worker::{Job, tag};

pub use connection::on_ready;

/// News of a job. Nothing follows `Done` or `Failed`.
pub enum Update<J: Job> {
    Progress(J::Progress),
    Done(J::Answer),
    Failed(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    NotLoaded,
    Died,
    OtherVersion,
    Refused,
}

/// A job under way. Dropping it cancels the job, and no update arrives after that.
#[must_use = "dropping it cancels the job"]
pub struct Running(u32);

impl Drop for Running {
    fn drop(&mut self) {
        connection::cancel(self.0);
    }
}

/// Starts a job, ahead of any that are running. `listener` is never called before this returns,
/// has no reactive owner, and may start or drop jobs.
pub fn start<J: Job>(job: &J, listener: impl Fn(Update<J>) + 'static) -> Running {
    let json = serde_json::to_string(job).unwrap_or_default();
    let read = |kind: &str, body: &str| match kind {
        tag::PROGRESS => serde_json::from_str(body).ok().map(Update::Progress),
        tag::DONE => serde_json::from_str(body).ok().map(Update::Done),
        _ => None,
    };
    let listener: connection::Listener = Rc::new(move |reply| {
        listener(match reply {
            Ok(message) => {
                read(message.tag, message.body).unwrap_or(Update::Failed(Failure::Refused))
            }
            Err(failure) => Update::Failed(failure),
        });
    });
    Running(connection::request(J::NAME, &json, listener))
}

/// The latest word of the job that `job` gives, which starts afresh when what it reads changes.
/// The job ends with the calling component.
pub fn use_job<J: Job>(
    job: impl Fn() -> Option<J> + 'static,
) -> ReadSignal<Option<Update<J>>, LocalStorage> {
    let (update, set_update) = signal_local(None);
    // The effect keeps the job, and dropping a job cancels it.
    Effect::new(move |_: Option<Option<Running>>| {
        set_update.set(None);
        Some(start(&job()?, move |next| {
            drop(set_update.try_set(Some(next)))
        }))
    });
    update
}
