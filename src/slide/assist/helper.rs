//! The help that is on show, the plan behind it, and the search that improves the plan.

use leptos::prelude::*;
use tilework_engine::{history::Action, slide::Board};
use tilework_worker::{SlidePrepare, SlideSolution, SlideTeach};

use super::{
    effort::Effort,
    plan::{Plan, Source},
    playback::Pace,
    search::{self, News},
};
use crate::{
    platform::worker::{self, Failure, Running, Update},
    slide::{Slide, attempt::Phase},
    ui::{Announcer, Notices},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Aid {
    Hint,
    Solution,
    Lesson,
    Pasted,
}

#[derive(Clone, Copy)]
pub struct Helper {
    pub aid: RwSignal<Option<Aid>>,
    /// It outlasts a hint, to serve the next. While there is an aid, it stands at the board.
    pub(super) plan: RwSignal<Option<Plan>>,
    pub(super) effort: RwSignal<Option<Effort>>,
    /// Whether the plan plays by itself, once any search has ended.
    pub(super) playing: RwSignal<bool>,
    pub(super) pace: RwSignal<Pace>,
    pub(super) slide: Slide,
    /// The game and the position that the aid is for.
    subject: StoredValue<Option<(String, Board)>>,
    preparing: StoredValue<Option<Running>>,
    notices: Notices,
    pub(super) announcer: Announcer,
}

impl Helper {
    /// It lives as long as the calling component, and its searches end with it.
    pub fn new(slide: Slide) -> Self {
        let helper = Self {
            aid: RwSignal::new(None),
            plan: RwSignal::new(None),
            effort: RwSignal::new(None),
            playing: RwSignal::new(false),
            pace: RwSignal::new(Pace::Steady),
            slide,
            subject: StoredValue::new(None),
            preparing: StoredValue::new(None),
            notices: expect_context(),
            announcer: expect_context(),
        };
        Effect::new(move || {
            slide.with(|_| ());
            helper.plan.track();
            untrack(|| helper.keep_up());
        });
        helper.keep_playing();
        helper
    }

    pub fn is_available(self) -> bool {
        !matches!(self.slide.phase.get(), Phase::Paused | Phase::Won)
    }

    /// Starts a hint, a solution or a lesson from the board as it stands.
    pub fn ask(self, aid: Aid) {
        let board = self.slide.board.get();
        if !self.is_available() || (self.aid.get() == Some(aid) && self.effort.read().is_some()) {
            return;
        }
        if board.is_solved() {
            let text = "The tiles are in order. Press Shuffle first.";
            return self.notices.tell(text.to_owned());
        }
        let mut kept = self.plan.get().and_then(|mut plan| {
            let suits = aid != Aid::Lesson && matches!(plan.source, Source::Solver { .. });
            (suits && plan.follow(&board)).then_some(plan)
        });
        if aid == Aid::Solution && self.aid.get() != Some(aid) {
            kept.iter_mut().for_each(Plan::begin_here);
        }
        let is_provable = search::is_provable(board.size());
        let is_settled =
            (kept.as_ref()).is_some_and(|plan| !is_provable || plan.is_shortest_from(plan.done()));
        self.open(aid, kept);
        match aid {
            Aid::Lesson => self.fetch_lesson(board),
            _ if is_settled => {}
            _ => self.search(is_provable),
        }
    }

    pub(super) fn open(self, aid: Aid, plan: Option<Plan>) {
        self.effort.set(None);
        self.aid.set(Some(aid));
        self.playing.set(aid != Aid::Hint);
        self.plan.set(plan);
        self.note_subject();
        self.announce();
    }

    pub(super) fn close(self) {
        self.aid.set(None);
        self.effort.set(None);
        self.playing.set(false);
    }

    pub(super) fn search(self, patient: bool) {
        let known = self.plan.read().as_ref().map(Plan::rest);
        let listener = move |news| untrack(|| self.hear(news));
        let job = search::start(self.slide.board.get(), known, patient, Box::new(listener));
        self.effort.set(Effort::begun(job));
    }

    /// Ends the search, and makes do with the best that it has found.
    pub(super) fn stop_search(self) {
        let latest = self.effort.write().take().and_then(|effort| effort.latest);
        if let Some(found) = latest.filter(|_| self.plan.read().is_some()) {
            self.adopt(&found);
        }
    }

    /// Cancelling before anything was shown leaves the game unhelped.
    pub(super) fn cancel(self) {
        self.stop_search();
        self.playing.set(false);
        if self.plan.read().is_none() {
            self.close();
        }
    }

    fn hear(self, news: News) {
        match news {
            News::Early(found) => Effort::note(self.effort, found),
            News::SoFar(found) => {
                self.adopt(&found);
                Effort::note(self.effort, found);
            }
            News::Final(found) => {
                self.effort.set(None);
                self.adopt(&found);
                // Somebody who has asked once will ask again, and the large tables answer sooner.
                let job = SlidePrepare(self.slide.board.read().size());
                self.preparing.set_value(Some(worker::start(&job, drop)));
            }
            News::Failed(failure) => self.fail(failure),
        }
    }

    fn adopt(self, found: &SlideSolution) {
        let plan = Plan::improved(self.plan.get(), self.slide.board.get(), found);
        if self.plan.read().as_ref() != Some(&plan) {
            self.plan.set(Some(plan));
            self.announce();
        }
    }

    fn fetch_lesson(self, board: Board) {
        let job = worker::start(&SlideTeach(board.clone()), move |update| match update {
            Update::Progress(()) => {}
            Update::Done(stages) => {
                self.effort.set(None);
                self.plan.set(Some(Plan::lesson(board.clone(), stages)));
                untrack(|| self.announce());
            }
            Update::Failed(failure) => untrack(|| self.fail(failure)),
        });
        self.effort.set(Effort::begun(job));
    }

    fn fail(self, failure: Failure) {
        self.cancel();
        self.notices.warn(failure.to_string());
    }

    pub(super) fn note_subject(self) {
        let game = self.slide.with(|attempt| attempt.id.clone());
        self.subject.set_value(Some((game, self.slide.board.get())));
    }

    /// Answers whatever has happened to the game.
    fn keep_up(self) {
        let Some((game, board)) = self.subject.get_value() else {
            return;
        };
        if self
            .slide
            .with(|attempt| attempt.id != game || attempt.game.is_won())
        {
            self.subject.set_value(None);
            self.preparing.set_value(None);
            self.close();
        } else if self.aid.get().is_some() && *self.slide.board.read() != board {
            self.give_way();
        } else if self.slide.phase.get() == Phase::Paused {
            self.playing.set(false);
        } else if self.aid.get().is_some() && self.plan.read().is_some() {
            self.mark_helped();
        }
    }

    pub(super) fn mark_helped(self) {
        if (self.slide).with(|attempt| attempt.game.counts() && !attempt.game.marks().helped) {
            self.slide.act(Action::Help);
        }
    }

    /// The player has moved. Playback waits while they keep to the plan, and a lesson starts
    /// afresh when they don't.
    fn give_way(self) {
        let board = self.slide.board.get();
        let aid = self.aid.get().filter(|_| !board.is_solved());
        let follows = |plan: &mut Plan| plan.follow(&board) && plan.left() > 0;
        let is_on_plan = self.plan.write().as_mut().is_some_and(follows);
        self.close();
        match aid {
            None | Some(Aid::Hint) => {}
            Some(_) if is_on_plan => {
                self.aid.set(aid);
                self.note_subject();
            }
            Some(Aid::Lesson) => {
                self.ask(Aid::Lesson);
                self.playing.set(false);
            }
            Some(_) => {}
        }
    }
}
