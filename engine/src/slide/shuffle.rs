//! Dealing a position to solve.

use serde::{Deserialize, Serialize};

use super::{Board, Move, Size};
use crate::{Direction, Random};

/// How far from order a shuffle is.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    /// Most tiles stay at home.
    Easy,
    /// About two tiles in three move.
    Medium,
    /// Nearly all tiles move, but stay near home.
    Hard,
    /// Every solvable position is as likely as any other.
    #[default]
    VeryHard,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::VeryHard];

    /// What players call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::VeryHard => "Very hard",
        }
    }
}

/// A solvable position that is not solved.
pub fn shuffle(size: Size, difficulty: Difficulty, random: &mut Random) -> Board {
    let tiles = size.area() - 1;
    loop {
        let board = match difficulty {
            Difficulty::Easy => walk(size, (tiles * 2 / 5).max(1), random),
            Difficulty::Medium => walk(size, tiles * 2 / 3, random),
            Difficulty::Hard => walk(size, (tiles * 9).div_ceil(10), random),
            Difficulty::VeryHard => uniform(size, random),
        };
        if !board.is_solved() {
            return board;
        }
    }
}

/// Mending pairs each unsolvable order with one solvable order, so all stay equally likely.
fn uniform(size: Size, random: &mut Random) -> Board {
    let mut tiles = Board::solved(size).tiles().to_vec();
    random.shuffle(&mut tiles);
    Board::mended(size, tiles)
}

/// Walks the gap, never straight back, until this many tiles are away from home.
///
/// Of two random ways it takes the less trodden. A plain walk would stir one corner of a large
/// board through and through before it reached the others.
fn walk(size: Size, displaced: usize, random: &mut Random) -> Board {
    let mut board = Board::solved(size);
    let mut times_moved = vec![0_u32; size.area()];
    let mut back = None;
    while away_from_home(&board) < displaced {
        let ways: Vec<(Move, usize)> = Direction::ALL
            .into_iter()
            .map(Move::single)
            .filter(|&slide| Some(slide) != back)
            .filter_map(|slide| Some((slide, (*board.tiles_moved_by(slide).first()?).into())))
            .collect();
        let chosen = [random.pick(&ways), random.pick(&ways)]
            .into_iter()
            .flatten()
            .min_by_key(|(_, tile)| times_moved[*tile]);
        let Some(&(slide, tile)) = chosen else { break };
        board.slide(slide);
        times_moved[tile] += 1;
        back = Some(slide.reversed());
    }
    board
}

fn away_from_home(board: &Board) -> usize {
    let cells = board.tiles().iter().zip(1..);
    cells
        .filter(|&(&tile, home)| tile != super::GAP && usize::from(tile) != home)
        .count()
}
