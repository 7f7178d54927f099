//! Which level is played. The address names it, so Back and a reload need little more.

use leptos::prelude::*;
use tilework_engine::{
    Day,
    paint::{Ending, Level, shipped_levels},
    play::{Attempt, Game, Intent, PaintGame, PaintOrigin, PaintPuzzle, Phase, Place},
};

use super::{generation::LevelRequest, state::Paint};
use crate::{
    daily::{day_in_link, month_route},
    platform::page,
    route::Route,
    text::{Words, t},
};

pub enum Onward {
    Ending(Ending),
    Level(&'static str),
    Endless,
    Calendar(Day),
    Designer,
    Map,
}

impl Paint {
    /// Keeps the board and the address in step, until the calling component goes.
    pub fn follow_address(self) {
        self.games.on_visit(move |route, note| {
            self.generator.cancel();
            self.ending.set(None);
            // A reload, or Back, finds the game as it was left: won, or yesterday's.
            let is_as_left = note.is_some_and(|note| note.game == *self.games.id.read());
            let is_undated =
                route == Route::PaintDaily(String::new()) && self.games.game(Game::day).is_some();
            if !(is_as_left && (is_undated || route == self.route())) {
                self.open_route(route);
            }
            page::scroll_to_top();
        });
    }

    /// Takes up an unfinished game, and goes to its address.
    pub fn resume(self, id: String) {
        self.generator.cancel();
        self.games.send(Intent::Resume(id));
        self.services.router.push(self.route());
    }

    /// What follows this level.
    pub fn onward(self) -> Onward {
        if let Some(ending) = self.ending_reached() {
            return Onward::Ending(ending);
        }
        match self.origin() {
            PaintOrigin::Endless => Onward::Endless,
            PaintOrigin::Daily(day) => Onward::Calendar(day),
            PaintOrigin::Designer => Onward::Designer,
            PaintOrigin::Shipped(id) => {
                let next = self.stars.campaign().after(&id);
                next.map_or(Onward::Map, |next| Onward::Level(next.id))
            }
            _ => Onward::Map,
        }
    }

    pub fn next(self) {
        self.services.router.go(match self.onward() {
            Onward::Ending(ending) => return self.ending.set(Some(ending)),
            Onward::Endless => return self.generator.start_endless(),
            Onward::Calendar(day) => month_route(day),
            Onward::Designer => {
                self.to_edit.set_value(Some(self.puzzle.get().level));
                Route::PaintDesigner
            }
            Onward::Level(id) => Route::PaintLevel(id.to_owned()),
            Onward::Map => Route::PaintLevels,
        });
    }

    /// The address of the level on the board.
    fn route(self) -> Route {
        let PaintPuzzle { origin, level } = &*self.puzzle.read();
        match origin {
            PaintOrigin::Shipped(id) => Route::PaintLevel(id.clone()),
            PaintOrigin::Endless => Route::PaintEndless,
            PaintOrigin::Daily(day) => Route::PaintDaily(day.to_string()),
            _ => route_of_level(level, *origin == PaintOrigin::Designer),
        }
    }

    fn open_route(self, route: Route) {
        let puzzle = match route {
            Route::Paint => return self.carry_on(),
            Route::PaintEndless => {
                return self.resume_or(Place::free(), &|| self.generator.start_endless());
            }
            Route::PaintDaily(date) => {
                if let Some(day) = day_in_link(&date, self.services) {
                    self.resume_or(Place::daily(day), &|| {
                        self.generator.start(LevelRequest::Daily(day))
                    });
                }
                return;
            }
            Route::PaintLevel(id) => {
                let shipped = shipped_levels().find(|shipped| shipped.id == id);
                shipped
                    .map(PaintPuzzle::from)
                    .ok_or_else(|| t!("paint.no-such-level"))
            }
            Route::PaintLink {
                level,
                from_designer,
            } => linked(&level, from_designer).map_err(|cause| t!("link.not-opened", cause)),
            _ => return,
        };
        match puzzle {
            Ok(puzzle) => {
                let is_test = puzzle.origin == PaintOrigin::Designer;
                self.games.send(Intent::Open(PaintGame::new(puzzle)));
                // Each test starts from the level as it is drawn.
                if is_test && self.games.current(Attempt::has_begun) {
                    self.games.send(Intent::Restart);
                }
            }
            Err(reason) => {
                self.services.notices.warn(reason);
                self.carry_on();
            }
        }
    }

    fn resume_or(self, place: Place, generate: &dyn Fn()) {
        let open = self.games.session(|session| {
            let own = session.own_game(|other| *other == place)?;
            (own.phase() != Phase::Won).then(|| own.id().to_owned())
        });
        match open {
            Some(id) => self.games.send(Intent::Resume(id)),
            None => generate(),
        }
    }

    /// Stays with a level that is under way, or else goes to the first that is unsolved.
    fn carry_on(self) {
        let is_test = self.origin() == PaintOrigin::Designer;
        let today = self.services.today.refresh();
        let is_over =
            self.games.game(Game::day).is_some() && !self.games.session(|it| it.is_on_time(today));
        let stays = self.games.phase.get() == Phase::Running && !is_test && !is_over;
        let next = self.stars.campaign().next().or(shipped_levels().next());
        if let Some(shipped) = next.filter(|_| !stays) {
            self.games
                .send(Intent::Open(PaintGame::new(shipped.into())));
        }
        self.services.router.replace(self.route());
    }
}

pub fn route_of_level(level: &Level, from_designer: bool) -> Route {
    let level = level.to_string();
    Route::PaintLink {
        level,
        from_designer,
    }
}

pub fn linked(text: &str, from_designer: bool) -> Result<PaintPuzzle, String> {
    let level = text.parse::<Level>().map_err(|error| error.words())?;
    Ok(PaintPuzzle {
        origin: if from_designer {
            PaintOrigin::Designer
        } else {
            PaintOrigin::Link
        },
        // Anybody can write any par into a link.
        level: level.with_par(None),
    })
}
