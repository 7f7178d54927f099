//! A search for the solution of one board, as hints and par both use it.

use tilework_engine::slide::Size;
use tilework_worker::{SlideSolution, SlideSolve};

use crate::platform::{
    time,
    worker::{self, Failure, Running, Update},
};

/// Most searches end sooner than this, and their early answers would only flicker.
const QUIET_MILLISECONDS: f64 = 1_200.0;

pub enum SearchUpdate {
    /// The best so far, too soon to be worth showing.
    Early(SlideSolution),
    SoFar(SlideSolution),
    Final(SlideSolution),
    Failed(Failure),
}

/// Whether a proof comes soon enough on this size to wait for it unasked.
pub fn is_provable(size: Size) -> bool {
    size.area() <= 12 || (size.area() <= 16 && size.rows().max(size.cols()) <= 5)
}

pub fn start(job: SlideSolve, listener: Box<dyn Fn(SearchUpdate)>) -> Running {
    let quiet_until = time::now() + QUIET_MILLISECONDS;
    worker::start(&job, move |update| {
        listener(match update {
            Update::Progress(found) if time::now() < quiet_until => SearchUpdate::Early(found),
            Update::Progress(found) => SearchUpdate::SoFar(found),
            Update::Done(found) => SearchUpdate::Final(found),
            Update::Failed(failure) => SearchUpdate::Failed(failure),
        });
    })
}
