//! Paint's jobs.

use tilework_engine::{
    paint::{Advice, Adviser, Level, Progress, Recipe, generate},
    slide::solver::Tables,
};
use tilework_worker::{PaintGenerate, PaintSolve};

use super::Task;

const STEP_NODES: u64 = 5_000;

pub struct Solving(Adviser);

impl Task for Solving {
    type Job = PaintSolve;

    fn new(job: PaintSolve) -> Option<Self> {
        Adviser::new(&job.level.board(), job.line).map(Self)
    }

    fn step(&mut self, _: &mut Tables) -> Option<Advice> {
        self.0.run(STEP_NODES)
    }

    fn progress(&self, _: &Tables) -> Progress {
        self.0.progress()
    }
}

pub struct Generating(Recipe);

impl Task for Generating {
    type Job = PaintGenerate;

    fn new(job: PaintGenerate) -> Option<Self> {
        Some(Self(job.0))
    }

    /// The generator's own budget bounds this one long step.
    fn step(&mut self, _: &mut Tables) -> Option<Level> {
        Some(generate(&self.0))
    }

    fn progress(&self, _: &Tables) {}
}
