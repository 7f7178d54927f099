//! Endless mode: how its levels follow the player, and what is kept of them.

use serde::{Deserialize, Serialize};

use super::{
    Difficulty::{self, Easy, Hard, Medium},
    Kind, Level, MAX_STARS, Recipe,
};
use crate::text::digest;

/// The grades that a player is led through, from the easiest.
#[rustfmt::skip]
const LADDER: [(Difficulty, usize); 9] = [
    (Easy, 3), (Easy, 4), (Easy, 5), (Medium, 4), (Medium, 5), (Medium, 6), (Hard, 5), (Hard, 6), (Hard, 7),
];
/// More than the unfinished games that can be taken up again.
const MAX_REMEMBERED: usize = 40;

/// How hard a level of Endless is. They are ordered by difficulty, and then by size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade {
    /// That of the recipe.
    pub difficulty: Difficulty,
    /// The height and the width.
    pub side: usize,
}

impl Grade {
    /// A step down after help, a step up after a win at par, and otherwise the same.
    pub fn after(self, is_helped: bool, stars: Option<u8>) -> Self {
        let mut ladder = LADDER
            .into_iter()
            .map(|(difficulty, side)| Self { difficulty, side });
        let step = match stars {
            _ if is_helped => ladder.rfind(|&step| step < self),
            Some(MAX_STARS) => ladder.find(|&step| step > self),
            _ => None,
        };
        step.unwrap_or(self)
    }

    /// The recipe of a level with the allowed kinds. An easy one has only those that the player
    /// knows. A harder one brings in one more, or any if the player has fixed the grade.
    pub fn recipe(self, seed: u64, allowed: &[Kind], known: &[Kind], is_fixed: bool) -> Recipe {
        let (mut kinds, new): (Vec<_>, Vec<_>) = allowed.iter().partition(|it| known.contains(it));
        kinds.extend(new.into_iter().take(match self.difficulty {
            Easy => 0,
            _ if is_fixed => usize::MAX,
            _ => 1,
        }));
        Recipe {
            seed,
            height: self.side,
            width: self.side,
            difficulty: self.difficulty,
            kinds,
        }
    }
}

/// The wins in Endless, each level counted once, by its best stars.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EndlessLog {
    /// By difficulty, and then by stars.
    wins: [[u32; 3]; 3],
    /// The newest first.
    recent: Vec<Dealt>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Dealt {
    level: String,
    difficulty: Difficulty,
    /// 0 until it is won.
    stars: u8,
}

impl EndlessLog {
    /// Remembers a level, unless it is known.
    pub fn deal(&mut self, level: &Level, difficulty: Difficulty) {
        if self.difficulty_of(level).is_none() {
            let (level, stars) = (name(level), 0);
            let dealt = Dealt {
                level,
                difficulty,
                stars,
            };
            self.recent.insert(0, dealt);
            self.recent.truncate(MAX_REMEMBERED);
        }
    }

    /// What a recent level was made as.
    pub fn difficulty_of(&self, level: &Level) -> Option<Difficulty> {
        let name = name(level);
        Some(self.recent.iter().find(|it| it.level == name)?.difficulty)
    }

    /// Counts the win of a level that was dealt, in place of a lesser win of it.
    pub fn win(&mut self, level: &Level, stars: u8) {
        let name = name(level);
        let is_bettered = |it: &&mut Dealt| it.level == name && it.stars < stars;
        if let Some(dealt) = self.recent.iter_mut().find(is_bettered) {
            for (count, of) in self.wins[dealt.difficulty as usize].iter_mut().zip(1..) {
                *count = count
                    .saturating_add_signed(i32::from(of == stars) - i32::from(of == dealt.stars));
            }
            dealt.stars = stars;
        }
    }

    /// How many levels of a difficulty were won with one, two and three stars.
    pub fn wins(&self, difficulty: Difficulty) -> [u32; 3] {
        self.wins[difficulty as usize]
    }

    /// Takes each difficulty's counts from the log with more wins there. A sum would count the same
    /// backup twice.
    pub fn merged(mut self, other: &Self) -> Self {
        let total = |counts: &[u32; 3]| counts.iter().map(|&it| u64::from(it)).sum::<u64>();
        for (ours, theirs) in self.wins.iter_mut().zip(&other.wins) {
            if total(theirs) > total(ours) {
                *ours = *theirs;
            }
        }
        self
    }
}

fn name(level: &Level) -> String {
    digest(&level.board().to_string())
}
