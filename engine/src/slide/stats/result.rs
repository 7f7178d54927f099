//! A game that is over, as it is kept.

use serde::{Deserialize, Serialize, Serializer};

use super::{Group, ResultId, Standing, Summary, Timestamp};
use crate::{
    history::LogError,
    slide::{Deal, Game},
    text::excerpt,
};

/// The last moment of the year 9999.
pub(super) const LATEST: Timestamp = 253_402_300_799_999;

/// A won or abandoned game with its deal and its timed log. Reading one plays it through.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Fields")]
pub struct GameResult {
    fields: Fields,
    summary: Summary,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Fields {
    id: String,
    ended: Timestamp,
    deal: Deal,
    log: String,
}

/// Why a record is not a result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ResultError {
    /// The id is misspelled.
    #[error("A result's id is 12 digits and small letters, not “{0}”.")]
    Id(String),
    /// The date is out of range.
    #[error("A result is dated after the year 9999.")]
    Date,
    /// The log can't have been played.
    #[error(transparent)]
    Log(#[from] LogError),
    /// The log has no move that counts.
    #[error("A result has no moves.")]
    NotBegun,
}

impl GameResult {
    /// The result of a game that ends here, unless no move of it has counted.
    pub fn new(id: ResultId, ended: Timestamp, game: &Game) -> Option<Self> {
        let ended = ended.min(LATEST);
        (game.is_won() || game.is_under_way()).then(|| Self {
            fields: Fields {
                id: id.to_string(),
                ended,
                deal: game.deal().clone(),
                log: game.log(),
            },
            summary: Summary {
                id,
                ended,
                group: Group::of(game.deal()),
                score: game.score(),
                standing: Standing::of(game),
            },
        })
    }

    /// Its name, its date and its figures.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// The game, played through again.
    pub fn game(&self) -> Game {
        let deal = &self.fields.deal;
        // The log was played when the result was made, so the fallback is never met.
        Game::replay(deal.clone(), &self.fields.log).unwrap_or_else(|_| Game::new(deal.clone()))
    }

    /// The same game as a repeat of another win of its attempt, under an id of its own.
    pub(super) fn as_second_win(&self) -> Option<Self> {
        let Summary { id, ended, .. } = self.summary;
        let mut game = self.game();
        game.mark_repeated();
        Self::new(id.sibling(ended), ended, &game)
    }
}

impl TryFrom<Fields> for GameResult {
    type Error = ResultError;

    fn try_from(fields: Fields) -> Result<Self, ResultError> {
        let id = ResultId::named(&fields.id);
        if id.to_string() != fields.id {
            return Err(ResultError::Id(excerpt(&fields.id)));
        }
        if fields.ended > LATEST {
            return Err(ResultError::Date);
        }
        let game = Game::replay(fields.deal, &fields.log)?;
        Self::new(id, fields.ended, &game).ok_or(ResultError::NotBegun)
    }
}

impl Serialize for GameResult {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.fields.serialize(serializer)
    }
}
