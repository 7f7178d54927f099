//! What a game scores, and the best of many.

use serde::{Deserialize, Deserializer, Serialize};

use super::Category;
use crate::history::Millis;

/// A game's time and its length in both metrics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// From the first move to the latest.
    pub time: Millis,
    /// Single-tile moves: a slide of three tiles is three.
    pub moves: u32,
    /// Multi-tile moves: neighbouring moves in one direction are one.
    pub slides: u32,
}

/// The best time and the fewest moves in a category, which need not come from one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// The games that it is the best of.
    pub category: Category,
    /// The shortest time, unless the mode has no clock. A win in one slide has no time, since the
    /// slide that starts the clock also stops it.
    #[serde(default, deserialize_with = "read_time")]
    pub time: Option<Millis>,
    /// The fewest single-tile moves.
    pub moves: u32,
}

impl Best {
    /// The best of one game.
    pub fn of(category: Category, score: Score) -> Self {
        Self {
            category,
            time: Some(score.time).filter(|&time| time > 0 && category.mode.is_timed()),
            moves: score.moves,
        }
    }

    /// The better of each figure.
    pub fn merged(self, other: Self) -> Self {
        Self {
            category: self.category,
            time: self.time.into_iter().chain(other.time).min(),
            moves: self.moves.min(other.moves),
        }
    }
}

/// A time of 0 could never be beaten.
fn read_time<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Millis>, D::Error> {
    Ok(Option::deserialize(deserializer)?.filter(|&time| time > 0))
}
