//! Slide's jobs, and how they share their time between tables and search.

use tilework_engine::slide::{
    Board, Size, Stage,
    method::{Fewest, fewest},
    solver::{DEFAULT_NODES, Review, Search, Tables, Verdict},
    teach,
};
use tilework_worker::{
    Judgement, LessonStage, Percent, SlideFewest, SlidePrepare, SlideReview, SlideSolution,
    SlideSolve, SlideTeach, StageQuestion,
};

use super::Task;

const STEP_NODES: u64 = 50_000;
/// The search gets this much before any table is built, to have a fair answer meanwhile.
const HEAD_START_NODES: u64 = 200_000;

pub struct Solving {
    size: Size,
    search: Search,
    patient: bool,
    frugal: bool,
    nodes_given: u64,
}

impl Solving {
    /// A hard position gives half of its time to them.
    fn wants_large_tables(&self) -> bool {
        self.patient && !self.frugal && self.nodes_given >= DEFAULT_NODES
    }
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
            frugal: job.frugal,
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
        let must_wait = !tables.is_ready() && self.nodes_given >= HEAD_START_NODES;
        if must_wait || self.wants_large_tables() {
            tables.build(STEP_NODES);
        }
        if !must_wait {
            self.search.advance(tables, STEP_NODES);
            self.nodes_given += STEP_NODES;
        }
        None
    }

    fn progress(&self, tables: &Tables) -> SlideSolution {
        let best = self.search.best();
        let is_building =
            !tables.is_ready() || (self.wants_large_tables() && !tables.is_complete());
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

pub struct Teaching(Board);

impl Task for Teaching {
    type Job = SlideTeach;

    fn new(job: SlideTeach) -> Option<Self> {
        Some(Self(job.0))
    }

    fn step(&mut self, _: &mut Tables) -> Option<Vec<LessonStage>> {
        let convert = |Stage { name, tiles, moves }| LessonStage { name, tiles, moves };
        Some(teach(&self.0).into_iter().map(convert).collect())
    }

    fn progress(&self, _: &Tables) {}
}

/// A stage is one step.
pub struct Coaching {
    questions: Vec<StageQuestion>,
    found: Vec<Fewest>,
}

impl Task for Coaching {
    type Job = SlideFewest;

    fn new(job: SlideFewest) -> Option<Self> {
        let (questions, found) = (job.0, Vec::new());
        Some(Self { questions, found })
    }

    fn step(&mut self, _: &mut Tables) -> Option<Vec<Fewest>> {
        let question = self.questions.get(self.found.len());
        match question.and_then(|it| fewest(&it.start, it.goal, it.known.as_ref())) {
            Some(found) => self.found.push(found),
            None => return Some(self.found.clone()),
        }
        None
    }

    fn progress(&self, _: &Tables) -> Vec<Fewest> {
        self.found.clone()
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
