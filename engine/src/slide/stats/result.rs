//! A game that is over, as it is kept.

use serde::{Deserialize, Serialize, Serializer};

use super::{Group, ResultId, SessionId, Standing, Summary, Timestamp};
use crate::{
    history::LogError,
    slide::{Deal, Game, Score},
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
    #[serde(default, skip_serializing_if = "is_first")]
    session: SessionId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    imported: Option<Imported>,
}

fn is_first(session: &SessionId) -> bool {
    *session == 0
}

/// What another program said of a game. The log may be empty, so it can't be asked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Imported {
    pub score: Score,
    pub standing: Standing,
    /// Whether the times in the log are true, and not spread evenly.
    pub has_move_times: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub comment: String,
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
        (game.is_won() || game.is_under_way()).then(|| Self::of(id, ended, game, None))
    }

    pub(super) fn of(
        id: ResultId,
        ended: Timestamp,
        game: &Game,
        imported: Option<Imported>,
    ) -> Self {
        let ended = ended.min(LATEST);
        Self {
            summary: Summary {
                id,
                ended,
                group: Group::of(game.deal()),
                score: imported
                    .as_ref()
                    .map_or_else(|| game.score(), |it| it.score),
                standing: imported
                    .as_ref()
                    .map_or_else(|| Standing::of(game), |it| it.standing),
            },
            fields: Fields {
                id: id.to_string(),
                ended,
                deal: game.deal().clone(),
                log: game.log(),
                session: 0,
                imported,
            },
        }
    }

    /// The same result in that session.
    pub fn in_session(mut self, session: SessionId) -> Self {
        self.fields.session = session;
        self
    }

    /// The session that it belongs to.
    pub fn session(&self) -> SessionId {
        self.fields.session
    }

    /// Whether it was read from a text, and not played here.
    pub fn is_imported(&self) -> bool {
        self.fields.imported.is_some()
    }

    /// Whether there is anything to replay.
    pub fn has_moves(&self) -> bool {
        !self.fields.log.is_empty()
    }

    /// Whether its [`game`](Self::game) knows when each move was made.
    pub fn has_move_times(&self) -> bool {
        (self.fields.imported.as_ref()).is_none_or(|it| it.has_move_times)
    }

    /// What the player wrote beside an imported result.
    pub fn comment(&self) -> &str {
        self.fields.imported.as_ref().map_or("", |it| &it.comment)
    }

    /// Its name, its date and its figures.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// The game, played through again. That of an imported result may have no moves.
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
        Some(Self::new(id.sibling(ended), ended, &game)?.in_session(self.session()))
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
        let result = match fields.imported {
            None => Self::new(id, fields.ended, &game).ok_or(ResultError::NotBegun)?,
            imported => Self::of(id, fields.ended, &game, imported),
        };
        Ok(result.in_session(fields.session))
    }
}

impl Serialize for GameResult {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.fields.serialize(serializer)
    }
}
