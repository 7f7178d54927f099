//! The best scores: one stored record for each category.

use tilework_engine::slide::{Best, Category};

use crate::{
    game::versions,
    platform::{
        record::{Record, code},
        stored::Stored,
    },
};

impl Record for Best {
    const PREFIX: &str = "best.";
    const VERSION: u32 = versions::LATEST;

    fn version(&self) -> u32 {
        versions::of_category(self.category)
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

    pub fn clear(self, category: Category) {
        self.0.remove(&name(category));
    }
}

fn name(category: Category) -> String {
    let Category {
        size,
        difficulty,
        mode,
    } = category;
    format!("{size:#}.{}.{}", code(&difficulty), code(&mode))
}
