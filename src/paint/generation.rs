//! Levels that the worker makes to order: Endless mode's and the daily one.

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
pub enum Order {
    Daily(Day),
    Endless { grade: Grade, is_fixed: bool },
}

impl Order {
    fn origin(self) -> PaintOrigin {
        match self {
            Self::Daily(day) => PaintOrigin::Daily(day),
            Self::Endless { .. } => PaintOrigin::Endless,
        }
    }
}

/// A level that the player is waiting for.
struct PendingLevel {
    order: Order,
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
        Some(self.pending.read().as_ref()?.order.origin())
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

    /// What the level that is being made will be, or else what the one on the board is.
    pub fn grade(self) -> Grade {
        if let Some(Order::Endless { grade, .. }) = self.pending.read().as_ref().map(|it| it.order)
        {
            return grade;
        }
        let latest = self.settings.endless_grade();
        self.games.game(|game| {
            let level = &game.puzzle.level;
            Grade {
                difficulty: self.log().difficulty_of(level).unwrap_or(latest.difficulty),
                side: level.width(),
            }
        })
    }

    /// Whether Endless stays at one grade.
    pub fn is_fixed(self) -> bool {
        match self.pending.read().as_ref().map(|it| it.order) {
            Some(Order::Endless { is_fixed, .. }) => is_fixed,
            _ => self.settings.is_endless_fixed(),
        }
    }

    /// Lets the grade follow the player from the next level on, or not.
    pub fn set_fixed(self, wanted: bool) {
        self.settings.endless_fixed.set(wanted);
        if let Some(pending) = &mut *self.pending.write()
            && let Order::Endless { is_fixed, .. } = &mut pending.order
        {
            *is_fixed = wanted;
        }
    }

    /// Makes Endless's next level, by how its last one went.
    pub fn start_endless(self) {
        if self.awaited() == Some(PaintOrigin::Endless) {
            return self.retry();
        }
        let (latest, is_fixed) = (self.settings.endless_grade(), self.is_fixed());
        let followed = self.games.session(|session| {
            let last = session.own_game(|place| *place == Place::free())?;
            let stars = PaintResult::of(last.game())
                .stars()
                .filter(|_| last.game().is_won());
            Some(latest.after(session.is_helped(last), stars))
        });
        let grade = followed.filter(|_| !is_fixed).unwrap_or(latest);
        self.start(Order::Endless { grade, is_fixed });
    }

    pub fn retry(self) {
        let order = self.pending.read().as_ref().map(|it| it.order);
        order.into_iter().for_each(|order| self.start(order));
    }

    /// Starts the level once it is made.
    pub fn start(self, order: Order) {
        let job = worker::start(
            &PaintGenerate(self.recipe(order)),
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
        self.pending.set(Some(PendingLevel { order, job }));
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

    fn recipe(self, order: Order) -> Recipe {
        let (grade, is_fixed) = match order {
            Order::Daily(day) => return PaintPuzzle::daily_recipe(day),
            Order::Endless { grade, is_fixed } => (grade, is_fixed),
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

    /// The settings change only now, so that an order which is given up leaves them as they were.
    fn deliver(self, level: Level) {
        let Some(PendingLevel { order, .. }) = self.pending.write().take() else {
            return;
        };
        if let Order::Endless { grade, is_fixed } = order {
            self.settings.set_endless_grade(grade, is_fixed);
            let mut log = self.log();
            log.deal(&level, grade.difficulty);
            self.log.set("", &log);
        }
        let origin = order.origin();
        let game = PaintGame::new(PaintPuzzle { origin, level });
        self.games.send(match order {
            Order::Endless { .. } => Intent::Start(game),
            Order::Daily(_) => Intent::Open(game),
        });
    }
}
