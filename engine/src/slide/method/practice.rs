//! A learner's go at one board of a lesson, and the help that it calls for.

use super::aim::{Aim, after};
use crate::slide::{Board, Cell, Move, Tile};

/// How many moves that get no nearer bring each further level of help.
const PATIENCE: usize = 8;

/// How much help is on offer. Each level has those before it too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    /// Only the aim.
    None,
    /// A word on how to go about it.
    Nudge,
    /// The next move, and the offer to play the aim out. The board no longer counts as solved unaided.
    Move,
}

/// Any route to the goal passes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    board: Board,
    /// How many tiles must be finished.
    wanted: usize,
    /// Where the gap must go instead.
    gap_target: Option<Cell>,
    aim: Option<Aim>,
    /// The least that has been left of the present stage, and the moves since then.
    nearest: usize,
    wandered: usize,
    help: Help,
    is_aided: bool,
}

impl Practice {
    pub(super) fn new(board: Board, wanted: usize, gap_target: Option<Cell>) -> Self {
        let mut practice = Self {
            board,
            wanted,
            gap_target,
            aim: None,
            nearest: 0,
            wandered: 0,
            help: Help::None,
            is_aided: false,
        };
        practice.aim = practice.aim_on(&practice.board);
        practice.nearest = practice.left_of_stage();
        practice
    }

    /// The position.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What to do next. `None` once the goal is reached.
    pub fn aim(&self) -> Option<&Aim> {
        self.aim.as_ref()
    }

    /// The tiles that are finished, and so can't be moved.
    pub fn locked(&self) -> Vec<Tile> {
        let count = self.wanted.min(self.board.size().area() - 1) as Tile;
        self.aim
            .as_ref()
            .map_or_else(|| (1..=count).collect(), |aim| aim.finished.clone())
    }

    /// The help that is on offer now.
    pub fn help(&self) -> Help {
        self.help
    }

    /// Whether a move has been shown on this board.
    pub fn is_aided(&self) -> bool {
        self.is_aided
    }

    /// Goes up a level of help.
    pub fn ask(&mut self) {
        self.wandered = 0;
        self.help = match self.help {
            Help::None => Help::Nudge,
            Help::Nudge | Help::Move => Help::Move,
        };
        self.is_aided |= self.help >= Help::Move && self.aim.is_some();
    }

    /// Makes the move and returns true, unless it is impossible, would move a locked tile, or comes after the goal.
    pub fn play(&mut self, slide: Move) -> bool {
        let (locked, moved) = (self.locked(), self.board.tiles_moved_by(slide));
        if self.aim.is_none()
            || moved.iter().any(|tile| locked.contains(tile))
            || !self.board.slide(slide)
        {
            return false;
        }
        self.aim = self.aim_on(&self.board);
        let left = self.left_of_stage();
        if self.aim.is_none() || self.locked().len() > locked.len() {
            (self.nearest, self.wandered, self.help) = (left, 0, Help::None);
        } else if left < self.nearest {
            (self.nearest, self.wandered) = (left, 0);
        } else {
            self.wandered += 1;
            if self.wandered >= PATIENCE {
                self.nearest = left;
                self.ask();
            }
        }
        true
    }

    fn aim_on(&self, board: &Board) -> Option<Aim> {
        match self.gap_target {
            Some(target) => Aim::steer(board, target),
            None => Aim::next_by_rows(board).filter(|aim| aim.finished.len() < self.wanted),
        }
    }

    /// How many moves the method needs to finish one more tile or pair.
    fn left_of_stage(&self) -> usize {
        let (finished, mut board, mut moves) = (self.locked().len(), self.board.clone(), 0);
        while let Some(aim) = self
            .aim_on(&board)
            .filter(|aim| aim.finished.len() == finished)
        {
            moves += aim.moves.len();
            board = after(&board, &aim.moves);
        }
        moves
    }
}
