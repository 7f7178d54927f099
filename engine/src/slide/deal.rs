//! What a game starts from, and where that came from.

use serde::{Deserialize, Serialize};

use super::{Board, Category, Difficulty, Mode, Size, shuffle};
use crate::{Day, Random};

/// Where a game's boards came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Origin {
    /// The ordered board: tiles move, but nothing counts or wins.
    Unshuffled,
    /// A shuffle made for this player.
    Shuffled(Difficulty),
    /// A position from a link, a file or a text.
    Given,
    /// The puzzle that everyone gets on that day.
    Daily(Day),
}

/// All that is settled before the first move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
pub struct Deal(Fields);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Fields {
    start: Board,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    later: Vec<Board>,
    mode: Mode,
    origin: Origin,
    repeated: bool,
}

/// The boards are not those of a game in that mode.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The boards don't make a game in the mode “{}”.", .0.name())]
pub struct DealError(Mode);

impl DealError {
    /// The mode that was asked for.
    pub fn mode(&self) -> Mode {
        self.0
    }
}

impl Deal {
    /// The ordered board, to play with.
    pub fn unshuffled(size: Size) -> Self {
        Self::single(Board::solved(size), Origin::Unshuffled)
    }

    /// A fresh shuffle of every board that the category calls for.
    pub fn shuffled(category: Category, random: &mut Random) -> Self {
        let Category {
            size,
            difficulty,
            mode,
        } = category;
        let mut deal = |size| shuffle(size, difficulty, random);
        Self(Fields {
            start: deal(size),
            later: mode.later_sizes(size).into_iter().map(deal).collect(),
            mode,
            origin: Origin::Shuffled(difficulty),
            repeated: false,
        })
    }

    /// A game from this position. The ordered board is no game, only something to play with.
    pub fn given(board: Board) -> Self {
        match board.is_solved() {
            true => Self::unshuffled(board.size()),
            false => Self::single(board, Origin::Given),
        }
    }

    /// A game of several given boards, or of one in another mode.
    pub fn given_in(mode: Mode, start: Board, later: Vec<Board>) -> Result<Self, DealError> {
        Self::try_from(Fields {
            later,
            mode,
            ..Self::single(start, Origin::Given).0
        })
    }

    /// The same boards, said to come from there, which must not be [`Origin::Unshuffled`].
    pub(super) fn with_origin(mut self, origin: Origin) -> Self {
        self.0.origin = origin;
        self
    }

    /// The day's puzzle, the same on every device and in every release.
    pub fn daily(day: Day) -> Self {
        let mut random = Random::from_seed(day.seed());
        let board = shuffle(Size::CLASSIC, Difficulty::VeryHard, &mut random);
        Self::single(board, Origin::Daily(day))
    }

    fn single(start: Board, origin: Origin) -> Self {
        Self(Fields {
            start,
            later: Vec::new(),
            mode: Mode::Classic,
            origin,
            repeated: false,
        })
    }

    /// The same boards for a player who has already tried them.
    pub fn repeated(&self) -> Self {
        Self(Fields {
            repeated: true,
            ..self.0.clone()
        })
    }

    /// The first board.
    pub fn start(&self) -> &Board {
        &self.0.start
    }

    /// The boards after the first, in a marathon or a relay.
    pub fn later(&self) -> &[Board] {
        &self.0.later
    }

    /// Every board, in the order of play.
    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        std::iter::once(self.start()).chain(self.later())
    }

    /// The way it is played.
    pub fn mode(&self) -> Mode {
        self.0.mode
    }

    /// Where it came from.
    pub fn origin(&self) -> Origin {
        self.0.origin
    }

    /// Whether the player has tried these boards before.
    pub fn is_repeated(&self) -> bool {
        self.0.repeated
    }

    /// What its score compares with, if it was shuffled for this player.
    pub fn category(&self) -> Option<Category> {
        let Origin::Shuffled(difficulty) = self.origin() else {
            return None;
        };
        Some(Category {
            size: self.start().size(),
            difficulty,
            mode: self.mode(),
        })
    }
}

impl TryFrom<Fields> for Deal {
    type Error = DealError;

    fn try_from(fields: Fields) -> Result<Self, DealError> {
        let Fields {
            start,
            later,
            mode,
            origin,
            ..
        } = &fields;
        let fits = later
            .iter()
            .map(Board::size)
            .eq(mode.later_sizes(start.size()))
            && start.is_solved() == (*origin == Origin::Unshuffled)
            && !later.iter().any(Board::is_solved);
        match fits {
            true => Ok(Self(fields)),
            false => Err(DealError(*mode)),
        }
    }
}

impl From<Deal> for Fields {
    fn from(deal: Deal) -> Self {
        deal.0
    }
}
