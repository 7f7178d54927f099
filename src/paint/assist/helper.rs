//! The help that is on show, the plan behind it, and the search for that plan.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use tilework_engine::{
    history::Action,
    paint::{Level, Move, Progress},
};
use tilework_worker::PaintSolve;

use super::plan::{Counsel, Plan};
use crate::{
    paint::{Paint, state::Phase, wording},
    platform::{
        game_slot::Resumable,
        worker::{self, Running, Update},
    },
    ui::counted,
};

/// Long enough to see a move's arrow and then its wave.
const STEP_MS: u32 = 1100;

#[derive(Clone, Copy, PartialEq)]
pub enum Aid {
    Hint,
    Solution,
}

#[derive(Clone, Copy)]
pub struct Helper {
    pub(super) aid: RwSignal<Option<Aid>>,
    /// What the aid says of the position on the board.
    pub(super) counsel: Memo<Option<Counsel>>,
    pub(super) progress: RwSignal<Progress>,
    /// Whether the solution plays by itself.
    pub(super) playing: RwSignal<bool>,
    /// It outlasts a hint, so that the next one continues it.
    plan: RwSignal<Option<(Level, Plan)>>,
    search: StoredValue<Option<Running>>,
    paint: Paint,
}

impl Helper {
    /// It lives as long as the calling component, and its search ends with it.
    pub fn new(paint: Paint) -> Self {
        let aid = RwSignal::new(None);
        let plan = RwSignal::new(None::<(Level, Plan)>);
        let counsel = Memo::new(move |_| {
            aid.get()?;
            let kept = plan.read();
            let (level, plan) = kept.as_ref()?;
            (plan.counsel(&line(paint))).filter(|_| *level == paint.puzzle.read().level)
        });
        let helper = Self {
            aid,
            counsel,
            progress: RwSignal::default(),
            playing: RwSignal::new(false),
            plan,
            search: StoredValue::new(None),
            paint,
        };
        helper.follow_game();
        helper.point_out();
        helper.keep_playing();
        helper
    }

    pub fn is_available(self) -> bool {
        matches!(self.paint.phase.get(), Phase::Playing | Phase::Lost)
    }

    pub fn is_open(self) -> bool {
        self.aid.get().is_some()
    }

    /// The move that is being recommended.
    pub fn hinted(self) -> Option<Move> {
        match self.counsel.get()? {
            Counsel::Play { next, .. } => Some(next),
            _ => None,
        }
    }

    pub fn ask(self, aid: Aid) {
        if !self.is_available() {
            return;
        }
        if !self.paint.with(|attempt| attempt.is_helped()) {
            self.paint.act(Action::Help);
        }
        self.aid.set(Some(aid));
        self.playing.set(false);
        if self.counsel.get().is_none() && self.search.read_value().is_none() {
            self.start_search();
        }
    }

    fn start_search(self) {
        let (level, asked) = (self.paint.puzzle.get().level, line(self.paint));
        let job = PaintSolve {
            level: level.clone().into(),
            line: asked.clone(),
        };
        let running = worker::start(&job, move |update| match update {
            Update::Progress(progress) => self.progress.set(progress),
            Update::Done(advice) => {
                self.search.set_value(None);
                let asked = asked.clone();
                self.plan.set(Some((level.clone(), Plan { asked, advice })));
            }
            Update::Failed(failure) => {
                self.close();
                self.paint.notices.warn(failure.to_string());
            }
        });
        self.progress.set(Progress::default());
        self.search.set_value(Some(running));
    }

    pub(super) fn close(self) {
        self.aid.set(None);
        self.playing.set(false);
        self.search.set_value(None);
    }

    /// Does what the counsel says.
    pub(super) fn step(self) {
        match self.counsel.get() {
            Some(Counsel::Play { next, .. }) => self.paint.act(Action::Move(next)),
            Some(Counsel::Undo { .. }) => self.paint.act(Action::Undo),
            _ => self.playing.set(false),
        }
    }

    /// Help ends when the game leaves the plan, and a hint also with the move after it.
    fn follow_game(self) {
        let game = Memo::new(move |_| {
            let id = self.paint.with(|attempt| attempt.id().to_owned());
            (self.is_available().then_some(id), line(self.paint).len())
        });
        Effect::watch(
            move || game.get(),
            move |(id, moves), before, _| {
                let Some((earlier_id, earlier_moves)) = before else {
                    return;
                };
                let counsel = self.counsel.get_untracked();
                let is_one_off = self.aid.get_untracked() == Some(Aid::Hint)
                    || counsel == Some(Counsel::Unsolvable);
                let is_spent = is_one_off && moves > earlier_moves;
                if id != earlier_id || is_spent || counsel.is_none() {
                    self.close();
                }
            },
            false,
        );
    }

    /// Picks the recommended tile up, so that one tap or one key makes its move.
    fn point_out(self) {
        Effect::new(move || {
            // Asking again picks it up again.
            self.aid.track();
            let words = self.words();
            if let Some(Move { cell, .. }) = self.hinted() {
                self.paint.selected.set(Some(cell));
                self.paint.cursor.set(cell);
            }
            if let Some(words) = words {
                self.paint.announcer.say(words);
            }
        });
    }

    fn keep_playing(self) {
        Effect::new(move |_: Option<Option<Timeout>>| {
            self.counsel.get().filter(|_| self.playing.get())?;
            // The effect keeps the timer, and dropping a timer cancels it.
            Some(Timeout::new(STEP_MS, move || untrack(|| self.step())))
        });
    }

    /// The counsel, in words that claim no more than is proved.
    pub(super) fn words(self) -> Option<String> {
        Some(match self.counsel.get()? {
            Counsel::Play { next, .. } => {
                wording::instruction(&self.paint.board.read_untracked(), next)?
            }
            Counsel::Undo { moves, is_enough } => {
                let at_least = if is_enough { "" } else { "at least " };
                let moves = counted(moves, "move");
                format!("It can't be won from here. Undo {at_least}{moves}.")
            }
            Counsel::Unsolvable => "This level has no solution.".to_owned(),
            Counsel::Unknown => {
                "The solver ran out of time. Whether this can be won is unknown.".to_owned()
            }
        })
    }
}

fn line(paint: Paint) -> Vec<Move> {
    paint.with(|attempt| attempt.history.line().collect())
}
