//! The help that is on show, the plan behind it, and the search for that plan.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use tilework_engine::{
    history::Change,
    paint::{Cell, Level, Move, Progress},
    play::{Intent, Outcome},
};
use tilework_worker::PaintSolve;

use super::plan::{NextStep, Plan};
use crate::{
    paint::{
        state::{Paint, Phase},
        wording,
    },
    platform::worker::{self, Running, Update},
    text::{Words, t},
};

/// Long enough to see a move's arrow and then its wave.
const STEP_MS: u32 = 1100;

#[derive(Clone, Copy, PartialEq)]
pub enum AssistKind {
    /// Which tile to play.
    Hint,
    /// And which way: what asking for a hint again leads to.
    Move,
    Solution,
}

#[derive(Clone, Copy)]
pub struct Assistant {
    pub(super) kind: RwSignal<Option<AssistKind>>,
    /// What to do in the position on the board, while help is open.
    pub(super) next_step: Memo<Option<NextStep>>,
    pub(super) progress: RwSignal<Progress>,
    /// Whether the solution plays by itself.
    pub(super) playing: RwSignal<bool>,
    /// It outlasts a hint, so that the next one continues it.
    plan: RwSignal<Option<(Level, Plan)>>,
    search: StoredValue<Option<Running>>,
    paint: Paint,
}

impl Assistant {
    /// It lives as long as the calling component, and its search ends with it.
    pub fn new(paint: Paint) -> Self {
        let kind = RwSignal::new(None);
        let plan = RwSignal::new(None::<(Level, Plan)>);
        let next_step = Memo::new(move |_| {
            kind.get().filter(|_| paint.phase.get() != Phase::Waiting)?;
            let kept = plan.read();
            let (level, plan) = kept.as_ref()?;
            (plan.next_step(&line(paint))).filter(|_| *level == paint.puzzle.read().level)
        });
        let assistant = Self {
            kind,
            next_step,
            progress: RwSignal::default(),
            playing: RwSignal::new(false),
            plan,
            search: StoredValue::new(None),
            paint,
        };
        paint
            .games
            .on_outcome(move |outcome| assistant.on_outcome(outcome));
        // A solver that has run out of time has given nothing away.
        let is_shown =
            Memo::new(move |_| next_step.get().is_some_and(|it| it != NextStep::Unknown));
        paint.games.mark_help_when(is_shown);
        assistant.keep_playing();
        assistant
    }

    pub fn is_available(self) -> bool {
        matches!(self.paint.phase.get(), Phase::Playing | Phase::Lost)
    }

    pub fn is_open(self) -> bool {
        self.kind.get().is_some() && self.is_available()
    }

    /// The tile that is being recommended.
    pub fn hinted_tile(self) -> Option<Cell> {
        Some(self.next_move()?.cell)
    }

    /// Its move, once that is shown too.
    pub fn hinted_move(self) -> Option<Move> {
        self.next_move().filter(|_| !self.is_at_first_step())
    }

    /// Whether a hint names a tile, and has its move still to show.
    pub(super) fn is_at_first_step(self) -> bool {
        self.kind.get() == Some(AssistKind::Hint) && self.next_move().is_some()
    }

    fn next_move(self) -> Option<Move> {
        match self.next_step.get()? {
            NextStep::Play { next, .. } => Some(next),
            _ => None,
        }
    }

    pub fn ask(self, kind: AssistKind) {
        if !self.is_available() {
            return;
        }
        let is_again = kind == AssistKind::Hint && self.next_move().is_some();
        self.kind
            .set(Some(if is_again { AssistKind::Move } else { kind }));
        self.playing.set(false);
        if self.next_step.get().is_none() && self.search.read_value().is_none() {
            self.start_search();
        }
        self.point_out();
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
                untrack(|| self.point_out());
            }
            Update::Failed(failure) => {
                self.close();
                self.paint.services.notices.warn(failure.words());
            }
        });
        self.progress.set(Progress::default());
        self.search.set_value(Some(running));
    }

    pub(super) fn close(self) {
        self.kind.set(None);
        self.playing.set(false);
        self.search.set_value(None);
    }

    /// Takes the next step.
    pub(super) fn step(self) {
        match self.next_step.get() {
            Some(NextStep::Play { next, .. }) => self.paint.games.send(Intent::Move(next)),
            Some(NextStep::Undo { .. }) => self.paint.games.send(Intent::Undo),
            _ => self.playing.set(false),
        }
    }

    /// Help ends when the game leaves the plan, and a hint also with the move after it.
    fn on_outcome(self, outcome: &Outcome<Move>) {
        let next_step = self.next_step.get();
        let is_one_off = self.kind.get() != Some(AssistKind::Solution)
            || next_step == Some(NextStep::Unsolvable);
        match outcome {
            Outcome::Won(_) | Outcome::Arrived(_) => self.close(),
            Outcome::Moved(Change::Played(_)) if is_one_off => self.close(),
            Outcome::Moved(_) if next_step.is_none() => self.close(),
            Outcome::Moved(_) => self.point_out(),
            _ => {}
        }
    }

    /// Picks the recommended tile up, so that one tap or one key makes its move.
    fn point_out(self) {
        if let Some(cell) = self.hinted_tile() {
            self.paint.selection.selected.set(Some(cell));
            self.paint.selection.cursor.set(cell);
        }
        if let Some(words) = self.words() {
            self.paint.services.announcer.say(words);
        }
    }

    fn keep_playing(self) {
        Effect::new(move |_: Option<Option<Timeout>>| {
            self.next_step.get().filter(|_| self.playing.get())?;
            // The effect keeps the timer, and dropping a timer cancels it.
            Some(Timeout::new(STEP_MS, move || untrack(|| self.step())))
        });
    }

    /// The next step, in words that claim no more than is proved.
    pub(super) fn words(self) -> Option<String> {
        Some(match self.next_step.get()? {
            NextStep::Play { next, .. } if self.is_at_first_step() => {
                wording::tile_to_play(&self.paint.board.read_untracked(), next.cell)?
            }
            NextStep::Play { next, .. } => {
                wording::instruction(&self.paint.board.read_untracked(), next)?
            }
            NextStep::Undo { moves, is_enough } => t!("paint.hint.undo", enough = is_enough, moves),
            NextStep::Unsolvable => t!("paint.hint.unsolvable"),
            NextStep::Unknown => t!("paint.hint.unknown"),
        })
    }
}

fn line(paint: Paint) -> Vec<Move> {
    paint.games.game(|game| game.history.line().collect())
}
