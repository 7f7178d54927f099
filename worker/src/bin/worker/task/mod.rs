//! Jobs at work. A task knows nothing of the browser.

mod paint;
mod slide;

use tilework_engine::slide::{Size, solver::Tables};
use tilework_worker::Job;

/// A job that is done in steps of a few milliseconds.
trait Task: Sized + 'static {
    type Job: Job;
    /// Whether a player waits for it.
    const IS_URGENT: bool = true;

    fn new(job: Self::Job) -> Option<Self>;

    /// The size of Slide board whose tables it must be given.
    fn size(&self) -> Option<Size> {
        None
    }

    fn step(&mut self, tables: &mut Tables) -> Option<<Self::Job as Job>::Answer>;

    fn progress(&self, tables: &Tables) -> <Self::Job as Job>::Progress;
}

/// A [`Task`] of any kind, whose replies are JSON.
pub trait AnyTask {
    fn is_urgent(&self) -> bool;
    fn size(&self) -> Option<Size>;
    fn step(&mut self, tables: &mut Tables) -> Option<String>;
    fn progress(&self, tables: &Tables) -> String;
}

impl<T: Task> AnyTask for T {
    fn is_urgent(&self) -> bool {
        T::IS_URGENT
    }

    fn size(&self) -> Option<Size> {
        Task::size(self)
    }

    fn step(&mut self, tables: &mut Tables) -> Option<String> {
        Task::step(self, tables).map(|answer| serde_json::to_string(&answer).unwrap_or_default())
    }

    fn progress(&self, tables: &Tables) -> String {
        serde_json::to_string(&Task::progress(self, tables)).unwrap_or_default()
    }
}

/// The task for a job's name and JSON, if they make sense.
pub fn start(name: &str, json: &str) -> Option<Box<dyn AnyTask>> {
    fn start_as<T: Task>(name: &str, json: &str) -> Option<Box<dyn AnyTask>> {
        let json = (name == T::Job::NAME).then_some(json)?;
        Some(Box::new(T::new(serde_json::from_str(json).ok()?)?))
    }
    let kinds = [
        start_as::<slide::Solving>,
        start_as::<slide::Preparing>,
        start_as::<slide::Teaching>,
        start_as::<slide::Coaching>,
        start_as::<slide::Reviewing>,
        start_as::<paint::Solving>,
        start_as::<paint::Generating>,
    ];
    kinds.iter().find_map(|start| start(name, json))
}
