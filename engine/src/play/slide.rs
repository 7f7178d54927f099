//! Slide in a session.

use serde::{Deserialize, Serialize};

use super::{Challenge, Game, Place};
use crate::{
    Day,
    history::{Action, Change, Event, Millis},
    slide::{self, Best, Deal, Mode, Move, Origin},
};

/// A game of Slide, with what came with it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SlideGame {
    /// The deal and the log.
    pub game: slide::Game,
    /// The result to beat.
    pub challenge: Option<Challenge>,
    /// The id of the picture that it was dealt on.
    pub picture: String,
}

/// What is stored of a game of Slide beside its log.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SlideSetup {
    /// The boards.
    pub deal: Deal,
    elapsed: Millis,
    picture: String,
    /// The result to beat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Challenge>,
}

/// Why a win sets no best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoBest {
    /// The puzzle had help.
    Helped,
    /// The puzzle was tried in another game.
    Repeated,
    /// It came from a link, a text or the calendar.
    NotShuffled,
}

impl SlideGame {
    /// The game before its first move.
    pub fn new(deal: Deal, picture: String) -> Self {
        Self {
            game: slide::Game::new(deal),
            challenge: None,
            picture,
        }
    }

    /// What a win offers to the best scores.
    pub fn best(&self) -> Result<Best, NoBest> {
        match self.game.competes_in() {
            Some(category) => Ok(Best::of(category, self.game.score())),
            None if self.is_helped() => Err(NoBest::Helped),
            None if self.game.deal().is_repeated() => Err(NoBest::Repeated),
            None => Err(NoBest::NotShuffled),
        }
    }
}

impl Game for SlideGame {
    type Move = Move;
    type Setup = SlideSetup;

    const HAS_CLOCK: bool = true;

    fn setup(&self, elapsed: Millis) -> SlideSetup {
        SlideSetup {
            deal: self.game.deal().clone(),
            elapsed,
            picture: self.picture.clone(),
            challenge: self.challenge,
        }
    }

    fn replay(setup: SlideSetup, log: &str) -> Option<(Self, Millis)> {
        let game = Self {
            game: slide::Game::replay(setup.deal, log).ok()?,
            challenge: setup.challenge,
            picture: setup.picture,
        };
        Some((game, setup.elapsed))
    }

    fn restarted(&self) -> Self {
        Self {
            challenge: self.challenge,
            ..Self::new(self.game.deal().repeated(), self.picture.clone())
        }
    }

    fn events(&self) -> &[Event<Move>] {
        self.game.events()
    }

    fn allows(&self, action: Action<Move>) -> bool {
        self.game.allows(action)
    }

    fn apply(&mut self, event: Event<Move>) -> Option<Change<Move>> {
        self.game.apply(event)
    }

    fn counts(&self) -> bool {
        self.game.counts()
    }

    fn is_won(&self) -> bool {
        self.game.is_won()
    }

    fn moves(&self) -> usize {
        self.game.score().moves as usize
    }

    fn is_helped(&self) -> bool {
        self.game.marks().helped
    }

    fn place(&self) -> Place {
        let deal = self.game.deal();
        match deal.origin() {
            Origin::Unshuffled | Origin::Shuffled(_) => Place::free(),
            Origin::Daily(day) => Place::daily(day),
            Origin::Given => {
                let mode = Mode::ALL.iter().position(|&mode| mode == deal.mode());
                let mut text: String = deal.boards().map(|board| format!("{board}_")).collect();
                text += &mode.unwrap_or(0).to_string();
                if let Some(Challenge { time, moves }) = self.challenge {
                    text += &format!(" {} {moves}", time.unwrap_or(0));
                }
                Place::named_after(&text)
            }
        }
    }

    fn day(&self) -> Option<Day> {
        match self.game.deal().origin() {
            Origin::Daily(day) => Some(day),
            _ => None,
        }
    }

    fn start_text(&self) -> String {
        self.game.deal().start().to_string()
    }

    fn is_shuffled(&self) -> bool {
        matches!(self.game.deal().origin(), Origin::Shuffled(_))
    }

    fn leads_to(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.game.deal(), other.game.deal());
        if !self.counts() || theirs.origin() != Origin::Given {
            return false;
        }
        // Every win passes close to the goal, where unrelated positions meet.
        let passes_through = || {
            let mut again = slide::Game::new(ours.clone());
            self.events().iter().any(|&event| {
                again.apply(event);
                again.board() == theirs.start()
            })
        };
        ours.start() == theirs.start() || (!self.is_won() && passes_through())
    }

    fn counts_tries(&self) -> bool {
        self.counts()
    }

    fn mark_repeated(&mut self) {
        self.game.mark_repeated();
    }
}
