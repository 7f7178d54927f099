//! A solve, cut into the stages that its player went by.

use super::{
    goal::{Goal, Part},
    line::Region,
};
use crate::slide::{Board, Game, Move, Moves};

/// The order in which a board was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Way {
    /// Row by row.
    Rows,
    /// With a column before the last two rows.
    Fringe,
    /// All at once, as a shortest solution does. Its stages would mean nothing.
    Whole,
}

/// One stage as it was played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayedStage {
    /// What it finished.
    pub goal: Goal,
    /// Where the player stood at its start.
    pub start: Board,
    /// Never none.
    pub moves: Moves,
}

/// The solve of one board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solve {
    /// How it went.
    pub way: Way,
    /// Together they are all of its moves. There are none for [`Way::Whole`].
    pub stages: Vec<PlayedStage>,
}

impl Solve {
    /// One for each board that the game has solved. Moves that were undone are left out.
    pub fn all_of(game: &Game) -> Vec<Self> {
        let line = game.line();
        let mut steps = line.steps().iter().copied();
        let solve = |start: &Board| {
            let mut board = start.clone();
            let mut moves = Vec::new();
            while !board.is_solved() {
                let step = steps.next()?;
                board.slide(Move::single(step));
                moves.push(step);
            }
            Some(Self::of(start, &moves.into_iter().collect()))
        };
        game.deal().boards().map_while(solve).collect()
    }

    /// The moves must solve the board.
    fn of(start: &Board, moves: &Moves) -> Self {
        let (mut board, mut rest, mut stages) = (start.clone(), moves.steps(), Vec::new());
        let mut region = Region::whole(start.size());
        while !rest.is_empty() {
            let goals = goals_in(region);
            let (stage_start, mut taken) = (board.clone(), 0);
            // The stage is whichever is finished first.
            let goal = loop {
                if let Some(&goal) = goals.iter().find(|goal| goal.is_met(&board)) {
                    break goal;
                }
                board.slide(Move::single(rest[taken]));
                taken += 1;
            };
            let moves = rest
                .split_off(..taken)
                .unwrap_or_default()
                .iter()
                .copied()
                .collect();
            if taken > 0 {
                let start = stage_start;
                stages.push(PlayedStage { goal, start, moves });
            }
            region = goal.line(start.size()).map_or(region, |line| line.rest());
        }
        let first = stages
            .first()
            .filter(|it| it.goal.rows + it.goal.columns == 0);
        let area = start.size().area();
        // So few moves, with no line done until the very end, are nobody's method.
        let is_whole = first.is_some_and(|it| it.moves.len() * 10 > moves.len() * 7)
            && area > 9
            && moves.len() <= area * area / 3;
        let way = match region.left {
            _ if is_whole => Way::Whole,
            0 => Way::Rows,
            _ => Way::Fringe,
        };
        stages.retain(|_| !is_whole);
        Self { way, stages }
    }
}

fn goals_in(region: Region) -> Vec<Goal> {
    let (height, width) = (region.height(), region.width());
    let is_ending = height == 2
        || width == 2 && region.left > 0
        || (height, width) == (3, 3) && region.left > 0;
    if is_ending {
        return vec![Goal::of(region, Part::Rest)];
    }
    let part = |is_row| if is_row { Part::Row } else { Part::Column };
    region
        .lines(false)
        .map(|line| Goal::of(region, part(line.is_row)))
        .collect()
}
