//! Another player's result on the same boards, to beat.

use std::cmp::Ordering::{Equal, Greater, Less};

use serde::{Deserialize, Serialize};

use crate::{history::Millis, slide};

/// A result that came with a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    /// `None` in a mode that has no clock.
    pub time: Option<Millis>,
    /// Single-tile moves.
    pub moves: u32,
}

/// How a win compares with a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum ChallengeVerdict {
    Helped,
    BeatBoth,
    BeatTime,
    BeatMoves,
    Tied,
    MatchedMoves,
    Stands,
}

impl Challenge {
    /// What a won game sets others, unless it had help.
    pub fn set_by(game: &slide::Game) -> Option<Self> {
        let score = game.score();
        (!game.marks().helped).then(|| Self {
            time: game.deal().mode().is_timed().then_some(score.time),
            moves: score.moves,
        })
    }

    /// The verdict on a won game.
    pub fn judge(self, game: &slide::Game) -> ChallengeVerdict {
        let score = game.score();
        let time = self.time.map(|time| score.time.cmp(&time));
        match (time, score.moves.cmp(&self.moves)) {
            _ if game.marks().helped => ChallengeVerdict::Helped,
            (Some(Less), Less) => ChallengeVerdict::BeatBoth,
            (Some(Less), _) => ChallengeVerdict::BeatTime,
            (_, Less) => ChallengeVerdict::BeatMoves,
            (None | Some(Equal), Equal) => ChallengeVerdict::Tied,
            (Some(Greater), Equal) => ChallengeVerdict::MatchedMoves,
            _ => ChallengeVerdict::Stands,
        }
    }
}
