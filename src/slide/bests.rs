//! The best scores: one stored record for each category.

use tilework_engine::slide::{
    Best, Category,
    stats::{Measure, Source, Summary},
};

use crate::{
    game::versions,
    platform::{
        record::{Record, code},
        stored::Stored,
    },
};

/// Stands for the moves of a best that came with a time alone. Any game beats it.
const UNKNOWN_MOVES: u32 = u32::MAX;

impl Record for Best {
    const PREFIX: &str = "best.";
    const VERSION: u32 = versions::LATEST;

    fn version(&self) -> u32 {
        versions::of_category(self.category).max(1 + u32::from(self.moves == UNKNOWN_MOVES))
    }

    fn merge(self, theirs: Self) -> Self {
        self.merged(theirs)
    }

    fn belongs_at(&self, key: &str) -> bool {
        key.strip_prefix(Self::PREFIX) == Some(&name(self.category))
    }
}

#[derive(Clone, Copy)]
pub struct Bests(Stored<Best>);

/// Which bests a game has just set.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct NewBests {
    pub time: bool,
    pub moves: bool,
}

impl NewBests {
    pub fn any(self) -> bool {
        self.time || self.moves
    }
}

impl Bests {
    pub fn new() -> Self {
        Self(Stored::new())
    }

    pub fn of(self, category: Category) -> Option<Best> {
        self.0.get(&name(category))
    }

    /// Sorted by insertion: the list is short, and the library's sort is kilobytes of wasm.
    pub fn all(self) -> Vec<Best> {
        let mut all: Vec<Best> = Vec::new();
        for best in self.0.all() {
            all.insert(all.partition_point(|it| it.category < best.category), best);
        }
        all
    }

    /// Keeps whichever of its figures are better than the stored ones.
    pub fn offer(self, candidate: Best) -> NewBests {
        let old = self.of(candidate.category);
        self.0.offer(&name(candidate.category), candidate);
        let new = self.of(candidate.category);
        NewBests {
            time: new.and_then(|it| it.time) != old.and_then(|it| it.time),
            moves: new.map(|it| it.moves) != old.map(|it| it.moves),
        }
    }

    /// Offers the best of some imported games, which are all of one group.
    pub fn offer_imported<'a>(self, games: impl Iterator<Item = &'a Summary>) {
        let best_of = |game: &Summary| {
            let (size, mode) = (game.group.size, game.group.mode);
            let Source::Shuffled(difficulty) = game.group.source else {
                return None;
            };
            let mut best = Best::of(
                Category {
                    size,
                    difficulty,
                    mode,
                },
                game.score,
            );
            if game.figure(Measure::Moves).is_none() {
                best.moves = UNKNOWN_MOVES;
            }
            game.standing.may_be_best().then_some(best)
        };
        if let Some(best) = games.filter_map(best_of).reduce(Best::merged) {
            self.offer(best);
        }
    }

    pub fn clear(self, category: Category) {
        self.0.remove(&name(category));
    }
}

/// A best's moves as they are shown.
pub fn fewest_moves(best: Option<Best>) -> String {
    let moves = best
        .map(|it| it.moves)
        .filter(|&moves| moves != UNKNOWN_MOVES);
    moves.map_or("–".into(), |moves| moves.to_string())
}

fn name(category: Category) -> String {
    let Category {
        size,
        difficulty,
        mode,
    } = category;
    format!("{size:#}.{}.{}", code(&difficulty), code(&mode))
}
