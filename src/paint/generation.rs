//! Levels that the worker makes to order: Endless mode's and the daily one.

use leptos::prelude::*;
use tilework_engine::play::{Intent, PaintGame, PaintOrigin, PaintPuzzle};
use tilework_worker::PaintGenerate;

use super::settings::Settings;
use crate::{
    game::Games,
    platform::{
        lasting::Lasting,
        worker::{self, Running, Update},
    },
    text::Words,
    ui::Notices,
};

/// A level that the player is waiting for.
struct PendingLevel {
    origin: PaintOrigin,
    /// `None` once it has failed.
    job: Option<Running>,
}

#[derive(Clone, Copy)]
pub struct Generator {
    pending: Lasting<RwSignal<Option<PendingLevel>>>,
    games: Games<PaintGame>,
    settings: Settings,
    notices: Notices,
}

impl Generator {
    pub fn new(games: Games<PaintGame>, settings: Settings, notices: Notices) -> Self {
        let pending = Lasting::signal(None);
        Self {
            pending,
            games,
            settings,
            notices,
        }
    }

    pub fn awaited(self) -> Option<PaintOrigin> {
        Some(self.pending.read().as_ref()?.origin.clone())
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

    /// Starts the level once it is made.
    pub fn start(self, origin: PaintOrigin) {
        let recipe = match origin {
            PaintOrigin::Daily(day) => PaintPuzzle::daily_recipe(day),
            _ => self.settings.endless_recipe(),
        };
        let ordered = origin.clone();
        let job = worker::start(&PaintGenerate(recipe), move |update| {
            let origin = ordered.clone();
            match update {
                Update::Progress(()) => {}
                Update::Done(level) => {
                    self.cancel();
                    let is_endless = origin == PaintOrigin::Endless;
                    let game = PaintGame::new(PaintPuzzle { origin, level });
                    self.games.send(match is_endless {
                        true => Intent::Start(game),
                        false => Intent::Open(game),
                    });
                }
                Update::Failed(failure) => {
                    self.pending.set(Some(PendingLevel { origin, job: None }));
                    self.notices.warn(failure.words());
                }
            }
        });
        self.pending.set(Some(PendingLevel {
            origin,
            job: Some(job),
        }));
    }
}
