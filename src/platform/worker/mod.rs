//! Searches, run in the worker. It loads on first use, and after a failure the next job gets
//! a new one. The jobs are listed in `tilework_worker`.
//!
//! ```ignore
//! let running = worker::start(&PaintGenerate(recipe), move |update| match update {
//!     Update::Progress(()) => {}
//!     Update::Done(level) => open(level),
//!     Update::Failed(failure) => notices.warn(failure.to_string()),
//! });
//! ```

mod line;

use std::rc::Rc;

use tilework_worker::{Job, word};

/// News of a job. Nothing follows `Done` or `Failed`.
pub enum Update<J: Job> {
    Progress(J::Progress),
    Done(J::Answer),
    Failed(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    #[error("The solver could not be loaded. Check your connection. You can still play.")]
    NotLoaded,
    #[error("The solver stopped unexpectedly. You can still play, or ask again.")]
    Died,
    #[error("The solver is from another version of Tilework. Reload to use it.")]
    OtherVersion,
    #[error("The solver can't work on this position.")]
    Refused,
}

/// A job under way. Dropping it cancels the job, and no update arrives after that.
#[must_use = "dropping it cancels the job"]
pub struct Running(u32);

impl Drop for Running {
    fn drop(&mut self) {
        line::cancel(self.0);
    }
}

/// Starts a job, ahead of any that are running. `listener` is never called before this returns,
/// has no reactive owner, and may start or drop jobs.
pub fn start<J: Job>(job: &J, listener: impl Fn(Update<J>) + 'static) -> Running {
    let json = serde_json::to_string(job).unwrap_or_default();
    let read = |kind: &str, body: &str| match kind {
        word::PROGRESS => serde_json::from_str(body).ok().map(Update::Progress),
        word::DONE => serde_json::from_str(body).ok().map(Update::Done),
        _ => None,
    };
    let listener: line::Listener = Rc::new(move |reply| {
        listener(match reply {
            Ok(message) => {
                read(message.word, message.body).unwrap_or(Update::Failed(Failure::Refused))
            }
            Err(failure) => Update::Failed(failure),
        });
    });
    Running(line::request(J::NAME, &json, listener))
}
