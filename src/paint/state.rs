//! Paint's state, and the actions that change the game. Components read it and call these.

use leptos::prelude::*;
use tilework_engine::{
    history::{Action, Change, Event},
    paint::{self, Board, Cell, Level, Move, shipped_levels},
};

use super::{
    attempt::{Attempt, Origin, Puzzle},
    generation::Order,
    settings::Settings,
    stars::Stars,
    wording,
};
use crate::{
    daily::Daily,
    kept_game::KeptGame,
    platform::{
        address::Router,
        game_slot::{Resumable, Stake},
    },
    ui::{Announcer, Notices, Sounds},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// A level is being made, and the last one is out of reach.
    Waiting,
    Playing,
    Won,
    Lost,
}

#[derive(Clone, Copy)]
pub struct Paint {
    pub(super) settings: Settings,
    pub(super) stars: Stars,
    pub(super) daily: Daily,
    pub(super) order: RwSignal<Option<Order>>,
    /// The latest level from outside whose par the solver has found.
    pub(super) proved_par: RwSignal<Option<(Level, usize)>>,
    pub(super) puzzle: Memo<Puzzle>,
    pub(super) board: Memo<Board>,
    pub(super) phase: Memo<Phase>,
    /// Whether the board's latest move has just been made, rather than uncovered by an undo.
    pub(super) just_moved: RwSignal<bool>,
    /// The tile whose targets are marked.
    pub(super) selected: RwSignal<Option<Cell>>,
    /// Where the keyboard is.
    pub(super) cursor: RwSignal<Cell>,
    pub(super) router: Router,
    pub(super) notices: Notices,
    pub(super) announcer: Announcer,
    sounds: Sounds,
    kept: KeptGame<Attempt>,
}

impl Paint {
    pub fn new() -> Self {
        let kept = KeptGame::new("paint", |saved| saved.unwrap_or_else(first_attempt));
        let attempt = kept.current;
        let board = Memo::new(move |_| attempt.read().history.current().clone());
        let order = RwSignal::new(None);
        Self {
            settings: Settings::load(),
            stars: Stars::new(),
            daily: Daily::new("Paint"),
            order,
            proved_par: RwSignal::new(None),
            puzzle: Memo::new(move |_| attempt.read().puzzle.clone()),
            board,
            phase: Memo::new(move |_| match &*board.read() {
                _ if order.read().is_some() => Phase::Waiting,
                board if board.is_won() => Phase::Won,
                board if board.is_lost() => Phase::Lost,
                _ => Phase::Playing,
            }),
            just_moved: RwSignal::new(false),
            selected: RwSignal::new(None),
            cursor: RwSignal::new(first_mover(&board.read_untracked())),
            router: expect_context(),
            notices: expect_context(),
            announcer: expect_context(),
            sounds: expect_context(),
            kept,
        }
    }

    /// Reads the game in play.
    pub(super) fn with<T>(self, read: impl FnOnce(&Attempt) -> T) -> T {
        read(&self.kept.current.read())
    }

    pub(super) fn origin(self) -> Origin {
        match &*self.order.read() {
            Some(order) => order.origin.clone(),
            None => self.puzzle.read().origin.clone(),
        }
    }

    /// The length of the shortest solution, once that is known.
    pub(super) fn par(self) -> Option<usize> {
        let Puzzle { level, .. } = &*self.puzzle.read();
        match &*self.proved_par.read() {
            Some((proved, par)) if proved == level => Some(*par),
            _ => level.par(),
        }
    }

    /// The stars that the moves so far would earn, once the par is known.
    pub(super) fn earned(self) -> Option<u8> {
        let par = self.par()?;
        Some(self.with(|attempt| paint::stars(attempt.moves(), par, attempt.is_helped())))
    }

    /// The one way in for a move, an undo, a redo or a call for help.
    pub(super) fn act(self, action: Action<Move>) {
        // Paint has no clock.
        let event = Event { at: 0, action };
        let change = self.kept.current.write().history.apply(event);
        let (words, cursor) = match (change, self.board.get().latest()) {
            (Some(Change::Played(_)), Some(outcome)) => (outcome.describe(), outcome.destination),
            (Some(Change::TakenBack(played)), _) => ("Move undone.".to_owned(), played.cell),
            _ => return,
        };
        self.just_moved.set(action != Action::Undo);
        self.selected.set(None);
        self.cursor.set(cursor);
        match self.phase.get() {
            Phase::Won => self.sounds.won(),
            _ => self.sounds.moved(),
        }
        let ending = match self.phase.get() {
            Phase::Waiting | Phase::Playing => String::new(),
            Phase::Lost => "No moves are left. Undo or restart.".to_owned(),
            Phase::Won => self.finish(),
        };
        self.announcer.say(format!("{words} {ending}"));
    }

    /// Records the win, and puts it into words.
    fn finish(self) -> String {
        if self.replaced_is_this_level() {
            self.kept.take_replaced();
        }
        let result = self.with(|attempt| wording::result(attempt, self.par()));
        match (self.origin(), self.earned()) {
            (Origin::Shipped(id), Some(count)) => self.stars.offer(&id, count),
            (Origin::Daily(day), Some(count)) => self
                .daily
                .record(day, format!("{} {result}", "⭐".repeat(count.into()))),
            _ => {}
        }
        let stars = self.earned().map(wording::stars).unwrap_or_default();
        format!("You won! {result} {stars}")
    }

    /// Straight after a restart, undo takes the restart back.
    pub(super) fn undo(self) {
        match self.undo_takes_back() {
            true => self.take_back(),
            false => self.act(Action::Undo),
        }
    }

    pub(super) fn can_undo(self) -> bool {
        self.with(|attempt| attempt.history.can_undo()) || self.undo_takes_back()
    }

    fn undo_takes_back(self) -> bool {
        self.is_untouched() && self.replaced_is_this_level()
    }

    fn replaced_is_this_level(self) -> bool {
        self.kept.replaced_is(|earlier| {
            earlier.stake() == Stake::UnderWay && earlier.puzzle == *self.puzzle.read()
        })
    }

    pub(super) fn is_untouched(self) -> bool {
        self.with(|attempt| attempt.events().is_empty())
    }

    pub(super) fn restart(self) {
        if !self.is_untouched() {
            let was_helped = self.with(Attempt::is_helped);
            self.replace(Attempt::new(self.puzzle.get()));
            // A daily result is shown to others, so a restart does not wash the help out of it.
            if was_helped && matches!(self.origin(), Origin::Daily(_)) {
                self.act(Action::Help);
            }
            self.announcer.say("Back at the start.".to_owned());
        }
    }

    /// Puts a level on the board, as it was left if it is one of the last two.
    pub(super) fn open(self, puzzle: Puzzle) {
        if !self.resume(&|kept| *kept == puzzle) {
            self.start(puzzle);
        }
    }

    /// Carries on with the current or the replaced game if it is wanted, and says whether one was.
    pub(super) fn resume(self, is_wanted: &dyn Fn(&Puzzle) -> bool) -> bool {
        if !is_wanted(&self.puzzle.read()) && self.kept.replaced_is(|kept| is_wanted(&kept.puzzle))
        {
            self.take_back();
        }
        is_wanted(&self.puzzle.read())
    }

    pub(super) fn start(self, puzzle: Puzzle) {
        self.announcer.say(wording::introduction(&puzzle));
        self.replace(Attempt::new(puzzle));
    }

    fn take_back(self) {
        if let Some(earlier) = self.kept.take_replaced() {
            self.replace(earlier);
            self.announcer.say("The earlier game is back.".to_owned());
        }
    }

    fn replace(self, next: Attempt) {
        self.cursor.set(first_mover(next.history.current()));
        self.selected.set(None);
        self.just_moved.set(false);
        self.kept.replace(next);
    }

    /// The player has left the board. A won level starts afresh when they come back, unless its
    /// card leads on to something: the next endless level, or the daily result.
    pub(super) fn leave(self) {
        self.selected.set(None);
        self.just_moved.set(false);
        self.order.set(None);
        let is_generated = matches!(self.origin(), Origin::Endless | Origin::Daily(_));
        if self.phase.get() == Phase::Won && !is_generated {
            self.replace(Attempt::new(self.puzzle.get()));
        }
    }
}

#[expect(clippy::expect_used, reason = "the levels are compiled in, and tested")]
fn first_attempt() -> Attempt {
    Attempt::new(shipped_levels().next().expect("a first level").into())
}

fn first_mover(board: &Board) -> Cell {
    board
        .moves()
        .next()
        .map_or(Cell::default(), |first| first.cell)
}
