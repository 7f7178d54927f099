//! Slide's jobs, and how they share their time between tables and search.

use tilework_engine::slide::{
    Size,
    solver::{DEFAULT_NODES, Review, Search, Tables, Verdict},
};
use tilework_worker::{Judgement, Percent, SlidePrepare, SlideReview, SlideSolution, SlideSolve};

use super::Task;

const STEP_NODES: u64 = 50_000;

pub struct Solving {
    size: Size,
    search: Search,
    patient: bool,
    nodes_given: u64,
}

impl Task for Solving {
    type Job = SlideSolve;

    fn new(job: SlideSolve) -> Option<Self> {
        let mut search = Search::new(&job.board);
        job.known.map(|known| search.offer(&known));
        Some(Self {
            size: job.board.size(),
            search,
            patient: job.patient,
            nodes_given: 0,
        })
    }

    fn size(&self) -> Option<Size> {
        Some(self.size)
    }

    fn step(&mut self, tables: &mut Tables) -> Option<SlideSolution> {
        let is_hard = self.nodes_given >= DEFAULT_NODES;
        if self.search.best().is_shortest() || (is_hard && !self.patient) {
            return Some(self.progress(tables));
        }
        if !tables.is_ready() || is_hard {
            tables.build(STEP_NODES);
        }
        if tables.is_ready() {
            self.search.advance(tables, STEP_NODES);
            self.nodes_given += STEP_NODES;
        }
        None
    }

    fn progress(&self, tables: &Tables) -> SlideSolution {
        let best = self.search.best();
        let is_building = !tables.is_ready() || (self.patient && !tables.is_complete());
        SlideSolution {
            moves: best.moves.clone(),
            shortest: best.is_shortest(),
            nodes: best.nodes,
            tables: is_building.then(|| percent(tables.progress())),
        }
    }
}

pub struct Preparing(Size);

impl Task for Preparing {
    type Job = SlidePrepare;
    const IS_URGENT: bool = false;

    fn new(job: SlidePrepare) -> Option<Self> {
        Some(Self(job.0))
    }

    fn size(&self) -> Option<Size> {
        Some(self.0)
    }

    fn step(&mut self, tables: &mut Tables) -> Option<()> {
        tables.build(STEP_NODES);
        tables.is_complete().then_some(())
    }

    fn progress(&self, tables: &Tables) -> Percent {
        percent(tables.progress())
    }
}

pub struct Reviewing {
    size: Size,
    review: Review,
}

impl Task for Reviewing {
    type Job = SlideReview;

    fn new(job: SlideReview) -> Option<Self> {
        let size = job.start.size();
        Review::new(&job.start, job.steps.steps()).map(|review| Self { size, review })
    }

    fn size(&self) -> Option<Size> {
        Some(self.size)
    }

    fn step(&mut self, tables: &mut Tables) -> Option<Vec<Judgement>> {
        if tables.is_ready() {
            self.review.advance(tables, STEP_NODES);
        } else {
            tables.build(STEP_NODES);
        }
        let judgement = |&Verdict { distance, better }: &Verdict| Judgement { distance, better };
        Some(self.review.verdicts()?.iter().map(judgement).collect())
    }

    fn progress(&self, _: &Tables) -> Percent {
        percent(self.review.progress())
    }
}

fn percent(share: f64) -> Percent {
    (share * 100.0) as Percent
}
