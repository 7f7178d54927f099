//! Which results are compared with one another.

use std::fmt;

use crate::slide::{Deal, Difficulty, Mode, Origin, Size};

/// Where the boards of a group's games come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    /// Shuffles made for this player.
    Shuffled(Difficulty),
    /// Positions from links, files and texts.
    Given,
    /// The daily puzzles.
    Daily,
}

impl Source {
    /// Stored summaries depend on this order.
    pub(super) const ALL: [Self; 6] = [
        Self::Shuffled(Difficulty::Easy),
        Self::Shuffled(Difficulty::Medium),
        Self::Shuffled(Difficulty::Hard),
        Self::Shuffled(Difficulty::VeryHard),
        Self::Given,
        Self::Daily,
    ];

    /// What players call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Shuffled(difficulty) => difficulty.name(),
            Self::Given => "Given position",
            Self::Daily => "Daily",
        }
    }
}

/// A category, or its like for games that were not shuffled for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    /// The size of the first board.
    pub size: Size,
    /// Where the boards come from.
    pub source: Source,
    /// The way it is played.
    pub mode: Mode,
}

impl Group {
    /// The group of a game from this deal.
    pub fn of(deal: &Deal) -> Self {
        Self {
            size: deal.start().size(),
            source: match deal.origin() {
                Origin::Shuffled(difficulty) => Source::Shuffled(difficulty),
                Origin::Daily(_) => Source::Daily,
                Origin::Given | Origin::Unshuffled => Source::Given,
            },
            mode: deal.mode(),
        }
    }
}

impl fmt::Display for Group {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}, {}", self.size, self.source.name())?;
        match self.mode {
            Mode::Classic => Ok(()),
            mode => write!(formatter, ", {}", mode.name()),
        }
    }
}
