//! Which results a player has already.

use std::collections::BTreeSet;

use crate::slide::{
    Size,
    stats::{ResultId, Summary},
};

/// Time zones differ by whole quarters of an hour, and by no more than this many minutes.
const FARTHEST_ZONE: u64 = 26 * 60;

/// The size, whether it was finished, the time and the moves.
type Likeness = (Size, bool, u32, u32);

/// The results that an import must not add again.
#[derive(Clone, Debug, Default)]
pub struct Known {
    ids: BTreeSet<ResultId>,
    /// A game played here has an id that no text holds, so it is known by its score and its minute.
    played: BTreeSet<(Likeness, u64)>,
}

impl Known {
    /// Notes a result that is stored.
    pub fn insert(&mut self, result: &Summary) {
        self.ids.insert(result.id);
        self.played.insert((likeness(result), minute(result)));
    }

    /// Whether an imported result is news. The same one is not, the next time.
    pub fn admit(&mut self, result: &Summary) -> bool {
        let (likeness, minute) = (likeness(result), minute(result));
        let near =
            (likeness, minute.saturating_sub(FARTHEST_ZONE))..=(likeness, minute + FARTHEST_ZONE);
        let is_played = (self.played.range(near)).any(|(_, other)| other % 15 == minute % 15);
        !is_played && self.ids.insert(result.id)
    }
}

fn likeness(
    Summary {
        group,
        score,
        standing,
        ..
    }: &Summary,
) -> Likeness {
    let time = if group.mode.is_timed() { score.time } else { 0 };
    (group.size, standing.finished, time, score.moves)
}

fn minute(result: &Summary) -> u64 {
    result.ended / 60_000
}
