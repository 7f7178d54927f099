//! A game of Slide: a deal, a log, and the score that follows from them.

use super::{Board, Category, Deal, Mode, Move, Moves, Origin, Score, course::Course};
use crate::{
    Direction,
    history::{Action, Change, Event, History, LogError, Marks, replay_log, write_log},
};

/// A deal and all that has been done with it.
#[derive(Clone, Debug)]
pub struct Game {
    deal: Deal,
    history: History<Course>,
    score: Score,
    /// The way the latest counted tile went, to tell a new slide from a longer one.
    heading: Option<Direction>,
    won: bool,
}

impl Game {
    /// The game before its first move.
    pub fn new(deal: Deal) -> Self {
        Self {
            history: History::new(Course::new(deal.start(), deal.later())),
            deal,
            score: Score::default(),
            heading: None,
            won: false,
        }
    }

    /// Rebuilds a game by playing its log, and refuses a log that can't have been played.
    pub fn replay(deal: Deal, log: &str) -> Result<Self, LogError> {
        let mut game = Self::new(deal);
        replay_log(log, |event| game.apply(event).is_some())?;
        Ok(game)
    }

    /// Carries the event out, or returns `None` if it is not possible now. A win is final.
    pub fn apply(&mut self, event: Event<Move>) -> Option<Change<Move>> {
        if self.won {
            return None;
        }
        let stage = self.stage();
        let change = self.history.apply(event)?;
        if self.counts() {
            self.count(change);
            self.won = self.board().is_solved();
        }
        if self.stage() != stage {
            self.heading = None;
        }
        Some(change)
    }

    fn count(&mut self, change: Change<Move>) {
        let slide = match change {
            Change::Played(slide) => slide,
            Change::TakenBack(slide) if self.deal.mode() == Mode::FewestMoves => {
                return self.uncount(slide);
            }
            Change::TakenBack(slide) => slide.reversed(),
            Change::Marked => return,
        };
        self.score.time = self.history.last_time();
        self.score.moves += slide.tiles() as u32;
        self.score.slides += u32::from(self.heading != Some(slide.direction()));
        self.heading = Some(slide.direction());
    }

    fn uncount(&mut self, slide: Move) {
        self.heading = self.history.line().next_back().map(Move::direction);
        self.score.moves -= slide.tiles() as u32;
        self.score.slides -= u32::from(self.heading != Some(slide.direction()));
    }

    /// Notes that the player has tried this deal in another game.
    pub fn mark_repeated(&mut self) {
        self.deal = self.deal.repeated();
    }

    /// What the game started from.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// The board in play.
    pub fn board(&self) -> &Board {
        self.history.current().board()
    }

    /// How many boards of a marathon or relay are done before the one in play.
    pub fn stage(&self) -> usize {
        self.deal.later().len() - self.history.current().boards_ahead()
    }

    /// The moves so far, and the time of the latest.
    pub fn score(&self) -> Score {
        self.score
    }

    /// Whether moves are counted and the game can be won.
    pub fn counts(&self) -> bool {
        self.deal.origin() != Origin::Unshuffled
    }

    /// Whether the last board is in order.
    pub fn is_won(&self) -> bool {
        self.won
    }

    /// Whether a counted move was made and the game is not yet won.
    pub fn is_under_way(&self) -> bool {
        self.counts() && self.history.has_begun() && !self.won
    }

    /// Whether the tiles are hidden from the player.
    pub fn is_blind(&self) -> bool {
        self.deal.mode() == Mode::Blindfold && self.is_under_way()
    }

    /// Where this game may set a best: only the first, unhelped attempt at a fresh shuffle does.
    pub fn competes_in(&self) -> Option<Category> {
        let fair = !self.deal.is_repeated() && !self.marks().helped;
        self.deal.category().filter(|_| fair)
    }

    /// Whether the action is possible now.
    pub fn allows(&self, action: Action<Move>) -> bool {
        !self.won
            && match action {
                Action::Move(slide) => self.board().can_slide(slide),
                Action::Undo => self.history.can_undo(),
                Action::Redo => self.history.can_redo(),
                Action::Pause | Action::Help => true,
            }
    }

    /// What has happened at least once.
    pub fn marks(&self) -> Marks {
        self.history.marks()
    }

    /// Every event, in order.
    pub fn events(&self) -> &[Event<Move>] {
        self.history.events()
    }

    /// Every event as the text that [`replay`](Self::replay) reads.
    pub fn log(&self) -> String {
        write_log(self.events(), 0..self.events().len())
    }

    /// The moves from the start to here, undone ones left out.
    pub fn line(&self) -> Moves {
        let steps = |slide: Move| std::iter::repeat_n(slide.direction(), slide.tiles());
        self.history.line().flat_map(steps).collect()
    }
}
