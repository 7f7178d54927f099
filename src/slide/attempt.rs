//! A game as it is played on this device: the engine's record, with its clock and its picture.

use serde::{Deserialize, Serialize};
use tilework_engine::{
    history::{Action, Change, Clock, Event, Millis},
    slide::{Deal, Game, Move},
};

use crate::platform::{
    chance,
    game_slot::{Resumable, Stake},
};

#[derive(Clone)]
pub struct Attempt {
    pub id: String,
    pub game: Game,
    pub clock: Clock,
    pub picture: String,
    paused: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// Before any shuffle: tiles move, and nothing counts.
    Free,
    /// Dealt, and waiting for the first move.
    Ready,
    Running,
    Paused,
    Won,
}

impl Attempt {
    pub fn new(deal: Deal, picture: String) -> Self {
        Self::continuing(chance::unique_id(), Game::new(deal), 0, picture)
    }

    /// Takes a game up at a reading of its clock, paused if it is under way.
    pub fn continuing(id: String, mut game: Game, elapsed: Millis, picture: String) -> Self {
        let paused = game.is_under_way();
        if paused && !game.marks().paused {
            game.apply(Event {
                at: elapsed,
                action: Action::Pause,
            });
        }
        let logged = game.events().last().map_or(0, |event| event.at);
        let clock = Clock::stopped_at(if paused {
            elapsed.max(logged)
        } else {
            game.score().time
        });
        Self {
            id,
            game,
            clock,
            picture,
            paused,
        }
    }

    pub fn phase(&self) -> Phase {
        match self.stake() {
            _ if self.paused => Phase::Paused,
            Stake::UnderWay => Phase::Running,
            Stake::Dealt => Phase::Ready,
            Stake::Nothing if self.game.is_won() => Phase::Won,
            Stake::Nothing => Phase::Free,
        }
    }

    pub fn allows(&self, action: Action<Move>) -> bool {
        !self.paused && self.game.allows(action)
    }

    /// Logs the action at the clock's reading. The first move starts the clock; a win stops it.
    pub fn act(&mut self, action: Action<Move>, now: f64) -> Option<Change<Move>> {
        let at = self.clock.reading(now);
        let change = self.game.apply(Event { at, action })?;
        match self.phase() {
            Phase::Running => self.clock.start(now),
            Phase::Won => self.clock = Clock::stopped_at(self.game.score().time),
            Phase::Free | Phase::Ready | Phase::Paused => {}
        }
        Some(change)
    }

    pub fn pause(&mut self, now: f64) {
        if self.clock.is_running() {
            self.act(Action::Pause, now);
            self.clock.stop(now);
        }
        self.paused = self.stake() != Stake::Nothing;
    }

    pub fn unpause(&mut self, now: f64) {
        self.paused = false;
        if self.game.is_under_way() {
            self.clock.start(now);
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Header {
    deal: Deal,
    elapsed: Millis,
    picture: String,
}

impl Resumable for Attempt {
    type Header = Header;
    type Move = Move;

    fn id(&self) -> &str {
        &self.id
    }

    fn header(&self) -> Header {
        Header {
            deal: self.game.deal().clone(),
            elapsed: self.clock.reading(crate::platform::time::now()),
            picture: self.picture.clone(),
        }
    }

    fn events(&self) -> &[Event<Move>] {
        self.game.events()
    }

    fn stake(&self) -> Stake {
        match &self.game {
            game if game.is_under_way() => Stake::UnderWay,
            game if game.counts() && !game.is_won() => Stake::Dealt,
            _ => Stake::Nothing,
        }
    }

    fn resume(id: String, header: Header, log: &str) -> Option<Self> {
        let game = Game::replay(header.deal, log).ok()?;
        Some(Self::continuing(id, game, header.elapsed, header.picture))
    }
}
