//! The few figures of a result that statistics need.

use serde::{Deserialize, Serialize};

use super::{Figure, Group, Measure, ResultId, Timestamp};
use crate::{
    history::Action,
    slide::{Game, Score},
};

/// A result without its boards and its log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The name of the whole result.
    pub id: ResultId,
    /// When the game was won or abandoned.
    pub ended: Timestamp,
    /// What it is compared with.
    pub group: Group,
    /// The score at the last move.
    pub score: Score,
    /// How it ended, and its marks.
    pub standing: Standing,
}

impl Summary {
    /// Its figure, unless that needs moves that are not known, as when only a time was imported.
    pub fn figure(&self, measure: Measure) -> Option<Figure> {
        let is_known = measure == Measure::Time || self.score.moves > 0;
        measure
            .of(self.score)
            .filter(|_| is_known || !self.group.mode.is_timed())
    }
}

/// Whether a game was finished, and what sets it apart from a plain one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// It was won, not abandoned.
    pub finished: bool,
    /// Play went on after the clock was stopped.
    pub paused: bool,
    /// A solver was asked.
    pub helped: bool,
    /// A move was taken back, in a mode where that is not part of the game.
    pub undone: bool,
    /// The player had tried the boards before.
    pub repeated: bool,
}

impl Standing {
    /// The standing of a game that ends here.
    pub fn of(game: &Game) -> Self {
        let timed = game.deal().mode().is_timed();
        // Leaving a game stops its clock, which must not excuse it from the averages.
        let actions = game.events().iter().rev().map(|event| event.action);
        let paused = actions
            .skip_while(|&action| action == Action::Pause)
            .any(|action| action == Action::Pause);
        Self {
            finished: game.is_won(),
            paused: timed && paused,
            helped: game.marks().helped,
            undone: timed && game.marks().undone,
            repeated: game.deal().is_repeated(),
        }
    }

    /// Whether it is one of the games of an average, finished or not.
    pub fn is_averaged(self) -> bool {
        !(self.paused || self.helped || self.undone || self.repeated)
    }

    /// Whether it can be a personal best, by the rule of [`Game::competes_in`].
    pub fn may_be_best(self) -> bool {
        self.finished && !self.helped && !self.repeated
    }

    /// Its marks in words: `paused, helped`.
    pub fn marks(self) -> String {
        let marks = [
            (self.paused, "paused"),
            (self.helped, "helped"),
            (self.undone, "undone"),
            (self.repeated, "repeated"),
        ];
        let set = marks.into_iter().filter(|(is_set, _)| *is_set);
        set.map(|(_, word)| word).collect::<Vec<_>>().join(", ")
    }
}
