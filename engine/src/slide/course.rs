//! The boards of one game, solved one after another.

use super::{Board, Move};
use crate::history::Position;

/// One board in most games; several in a marathon or a relay.
#[derive(Clone, Debug)]
pub(super) struct Course {
    board: Board,
    /// The boards still to come, the next one last.
    ahead: Vec<Board>,
}

/// Reverses a slide, which may have finished a board.
#[derive(Clone, Debug)]
pub(super) struct Undo {
    slide: Move,
    finished: Option<Box<Board>>,
}

impl Course {
    pub(super) fn new(first: &Board, later: &[Board]) -> Self {
        Self {
            board: first.clone(),
            ahead: later.iter().rev().cloned().collect(),
        }
    }

    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    pub(super) fn boards_ahead(&self) -> usize {
        self.ahead.len()
    }
}

impl Position for Course {
    type Move = Move;
    type Undo = Undo;

    fn play(&mut self, slide: Move) -> Option<Undo> {
        if !self.board.slide(slide) {
            return None;
        }
        let next = self.ahead.pop_if(|_| self.board.is_solved());
        let finished = next.map(|next| Box::new(std::mem::replace(&mut self.board, next)));
        Some(Undo { slide, finished })
    }

    fn take_back(&mut self, undo: Undo) {
        if let Some(finished) = undo.finished {
            self.ahead
                .push(std::mem::replace(&mut self.board, *finished));
        }
        self.board.slide(undo.slide.reversed());
    }
}
