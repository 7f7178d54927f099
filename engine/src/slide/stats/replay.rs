//! A game that can be wound to any of its steps.

use crate::{
    history::{Change, Millis},
    slide::{Board, Game, Move},
};

/// A game, and the steps that changed its board: moves, undos and redos.
///
/// A *place* in it is a number of steps made, from 0 to [`steps`](Self::steps).
#[derive(Clone, Debug)]
pub struct Replay {
    game: Game,
    pub(super) steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub at: Millis,
    /// The slide that was made; `None` for an undo.
    pub played: Option<Move>,
    /// The board that it was made on.
    pub stage: usize,
    /// How many events of the log it takes to get past it.
    events: usize,
    /// The count of moves after it.
    pub moves: u32,
    /// How many parts of all the boards are in order after it.
    pub parts_done: usize,
}

impl Replay {
    /// Plays the game through once, noting each step.
    pub fn new(game: Game) -> Self {
        let mut again = Game::new(game.deal().clone());
        let mut steps = Vec::new();
        for &event in game.events() {
            let stage = again.stage();
            let played = match again.apply(event) {
                Some(Change::Played(slide)) => Some(slide),
                Some(Change::TakenBack(_)) => None,
                Some(Change::Marked) | None => continue,
            };
            let earlier_boards = game.deal().boards().take(again.stage());
            steps.push(Step {
                at: event.at,
                played,
                stage,
                events: again.events().len(),
                moves: again.score().moves,
                parts_done: earlier_boards.map(parts).sum::<usize>() + parts_done(again.board()),
            });
        }
        Self { game, steps }
    }

    /// The whole game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many steps there are.
    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// The clock's reading on reaching the place.
    pub fn time_at(&self, place: usize) -> Millis {
        self.step_to(place).map_or(0, |step| step.at)
    }

    /// The place that has been reached at this reading of the clock.
    pub fn place_at(&self, time: Millis) -> usize {
        self.steps.partition_point(|step| step.at <= time)
    }

    /// Brings a game of the same deal, wound by this function alone, to the place.
    pub fn wind(&self, shown: &mut Game, place: usize) {
        let events = self.step_to(place).map_or(0, |step| step.events);
        if shown.events().len() > events {
            *shown = Game::new(self.game.deal().clone());
        }
        for &event in &self.game.events()[shown.events().len()..events] {
            shown.apply(event);
        }
    }

    pub(super) fn step_to(&self, place: usize) -> Option<&Step> {
        self.steps.get(place.min(self.steps()).checked_sub(1)?)
    }
}

/// Each row is a part, but for the last two, which can only be solved together.
pub(super) fn parts(board: &Board) -> usize {
    board.size().rows() - 1
}

fn parts_done(board: &Board) -> usize {
    if board.is_solved() {
        return parts(board);
    }
    let numbered = board.tiles().iter().zip(1..);
    let at_home = numbered.take_while(|&(&tile, home)| tile == home).count();
    (at_home / board.size().cols()).min(parts(board) - 1)
}
