//! Playing a plan as real moves, by itself or a step at a time.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use tilework_engine::history::Action;

use super::{Aid, Helper};
use crate::ui::Choice;

/// A lesson waits for this many beats before each stage, so that its name can be read.
const STAGE_BEATS: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Slow,
    Steady,
    Quick,
    Racing,
}

impl Pace {
    fn beat_milliseconds(self) -> u32 {
        [750, 250, 80, 16][self as usize]
    }
}

impl Choice for Pace {
    const ALL: &[Self] = &[Self::Slow, Self::Steady, Self::Quick, Self::Racing];

    fn label(self) -> &'static str {
        ["Slow", "Steady", "Quick", "Racing"][self as usize]
    }
}

impl Helper {
    pub(super) fn keep_playing(self) {
        Effect::new(move |_: Option<Option<Timeout>>| {
            let beats = self.with_shown(|_, plan| match plan.stage() {
                Some((_, true)) => STAGE_BEATS,
                _ => 1,
            });
            let wait = beats.filter(|_| self.is_playing())? * self.pace.get().beat_milliseconds();
            // The effect keeps the timer, and dropping a timer cancels it.
            Some(Timeout::new(wait, move || untrack(|| self.take_step(true))))
        });
    }

    pub fn is_playing(self) -> bool {
        self.playing.get() && self.effort.read().is_none()
    }

    fn has_playback(self) -> bool {
        self.with_shown(|aid, _| aid != Aid::Hint) == Some(true)
    }

    /// Plays or pauses what is on show; with nothing on show, solves the board.
    pub fn play_or_pause(self) {
        if !self.has_playback() {
            return self.ask(Aid::Solution);
        }
        let was_playing = self.is_playing();
        self.stop_search();
        self.playing.set(!was_playing);
    }

    pub fn step(self, forward: bool) {
        if self.has_playback() {
            self.cancel();
            self.take_step(forward);
        }
    }

    fn take_step(self, forward: bool) {
        let Some((aid, mut plan)) = self.with_shown(|aid, plan| (aid, plan.clone())) else {
            return;
        };
        let Some(slide) = plan.step(forward) else {
            return;
        };
        let (is_finished, begins_stage) = (plan.left() == 0, plan.stage().is_some_and(|at| at.1));
        self.plan.set(Some(plan));
        self.mark_helped();
        self.slide.act(Action::Move(slide));
        self.note_subject();
        if is_finished {
            let was_playing = self.playing.get();
            self.close();
            // A marathon or a relay has gone on to its next board.
            if aid != Aid::Pasted && !self.slide.board.read().is_solved() {
                self.ask(aid);
                self.playing.set(was_playing);
            }
        } else if begins_stage {
            self.announce();
        }
    }
}
