//! Levels that the worker makes on request: Endless mode's and the daily one.

use leptos::prelude::*;
use tilework_engine::{
    Day,
    paint::{EndlessLog, Grade, Level, Recipe},
    play::{Game, Intent, PaintGame, PaintOrigin, PaintPuzzle, Place},
};
use tilework_worker::PaintGenerate;

use super::{daily::PaintResult, pieces::Knowledge, settings::Settings};
use crate::{
    game::Games,
    platform::{
        lasting::Lasting,
        random,
        record::Record,
        stored::Stored,
        worker::{self, Running, Update},
    },
    text::Words,
    ui::Notices,
};

impl Record for EndlessLog {
    const PREFIX: &str = "endless.log";

    fn merge(self, theirs: Self) -> Self {
        self.merged(&theirs)
    }
}

#[derive(Clone, Copy)]
pub enum LevelRequest {
    Daily(Day),
    Endless { grade: Grade, is_fixed: bool },
}

impl LevelRequest {
    fn origin(self) -> PaintOrigin {
        match self {
            Self::Daily(day) => PaintOrigin::Daily(day),
            Self::Endless { .. } => PaintOrigin::Endless,
        }
    }
}

/// A level that the player is waiting for.
struct PendingLevel {
    request: LevelRequest,
    /// `None` once it has failed.
    job: Option<Running>,
}

#[derive(Clone, Copy)]
pub struct Generator {
    pending: Lasting<RwSignal<Option<PendingLevel>>>,
    log: Stored<EndlessLog>,
    games: Games<PaintGame>,
    settings: Settings,
    knowledge: Knowledge,
    notices: Notices,
}

impl Generator {
    pub fn new(
        games: Games<PaintGame>,
        settings: Settings,
        knowledge: Knowledge,
        notices: Notices,
    ) -> Self {
        Self {
            pending: Lasting::signal(None),
            log: Stored::new(),
            games,
            settings,
            knowledge,
            notices,
        }
    }

    pub fn awaited(self) -> Option<PaintOrigin> {
        self.request().map(LevelRequest::origin)
    }

    pub fn has_failed(self) -> bool {
        self.pending
            .read()
            .as_ref()
            .is_some_and(|it| it.job.is_none())
    }

    pub fn cancel(self) {
        self.pending.set(None);
    }

    fn request(self) -> Option<LevelRequest> {
        Some(self.pending.read().as_ref()?.request)
    }

    /// What the level that is being made will be, or else what the one on the board is.
    pub fn grade(self) -> Grade {
        match self.request() {
            Some(LevelRequest::Endless { grade, .. }) => grade,
            _ => self.games.game(|game| self.grade_of(&game.puzzle.level)),
        }
    }

    /// A level that the first release made is in no log.
    fn grade_of(self, level: &Level) -> Grade {
        let logged = self.log().difficulty_of(level);
        Grade {
            difficulty: logged.unwrap_or(self.settings.endless_difficulty.get()),
            side: level.width(),
        }
    }

    /// Whether Endless stays at one grade.
    pub fn is_fixed(self) -> bool {
        match self.request() {
            Some(LevelRequest::Endless { is_fixed, .. }) => is_fixed,
            _ => self.settings.is_endless_fixed(),
        }
    }

    /// Lets the grade follow the player from the next level on, or not.
    pub fn set_fixed(self, wanted: bool) {
        self.settings.endless_fixed.set(wanted);
        if let Some(pending) = &mut *self.pending.write()
            && let LevelRequest::Endless { is_fixed, .. } = &mut pending.request
        {
            *is_fixed = wanted;
        }
    }

    /// Makes Endless's next level, by how its last one went.
    pub fn start_endless(self) {
        if self.awaited() == Some(PaintOrigin::Endless) {
            return self.retry();
        }
        let is_fixed = self.is_fixed();
        let grade = self.games.session(|session| {
            let last = session.own_game(|place| *place == Place::free())?;
            let (game, grade) = (last.game(), self.grade_of(&last.game().puzzle.level));
            let stars = PaintResult::of(game).stars().filter(|_| game.is_won());
            Some(match is_fixed {
                true => grade,
                false => grade.after(session.is_helped(last), stars),
            })
        });
        let grade = grade.unwrap_or(self.settings.endless_grade());
        self.start(LevelRequest::Endless { grade, is_fixed });
    }

    pub fn retry(self) {
        if let Some(request) = self.request() {
            self.start(request);
        }
    }

    /// Starts the level once it is made.
    pub fn start(self, request: LevelRequest) {
        let job = worker::start(
            &PaintGenerate(self.recipe(request)),
            move |update| match update {
                Update::Progress(()) => {}
                Update::Done(level) => untrack(|| self.deliver(level)),
                Update::Failed(failure) => {
                    self.pending.write().iter_mut().for_each(|it| it.job = None);
                    self.notices.warn(failure.words());
                }
            },
        );
        let job = Some(job);
        self.pending.set(Some(PendingLevel { request, job }));
    }

    pub fn record_win(self, level: &Level, stars: u8) {
        let mut log = self.log();
        log.deal(level, self.grade().difficulty);
        log.win(level, stars);
        self.log.set("", &log);
    }

    fn log(self) -> EndlessLog {
        self.log.get("").unwrap_or_default()
    }

    fn recipe(self, request: LevelRequest) -> Recipe {
        let (grade, is_fixed) = match request {
            LevelRequest::Daily(day) => return PaintPuzzle::daily_recipe(day),
            LevelRequest::Endless { grade, is_fixed } => (grade, is_fixed),
        };
        let (mut allowed, mut known) = (Vec::new(), Vec::new());
        for (kind, switch, _) in self.settings.endless_kinds() {
            allowed.extend(switch.get().then_some(kind));
            // Who turns a kind on by hand wants to meet it.
            known.extend((switch.is_chosen() || self.knowledge.knows(kind)).then_some(kind));
        }
        let seed = random::generator().below(usize::MAX) as u64;
        grade.recipe(seed, &allowed, &known, is_fixed)
    }

    /// The settings change only now, so that a request which is given up leaves them as they were.
    fn deliver(self, level: Level) {
        let Some(PendingLevel { request, .. }) = self.pending.write().take() else {
            return;
        };
        if let LevelRequest::Endless { grade, is_fixed } = request {
            self.settings.set_endless_grade(grade, is_fixed);
            let mut log = self.log();
            log.deal(&level, grade.difficulty);
            self.log.set("", &log);
        }
        let origin = request.origin();
        let game = PaintGame::new(PaintPuzzle { origin, level });
        self.games.send(match request {
            LevelRequest::Endless { .. } => Intent::Start(game),
            LevelRequest::Daily(_) => Intent::Open(game),
        });
    }
}
