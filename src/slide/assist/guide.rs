//! Help that follows the method: a hint that names the next aim, and Teach me, which names each.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use tilework_engine::{
    play::{Intent, Outcome},
    slide::{Move, method::Aim},
};

use super::pace::Pace;
use crate::{
    slide::{
        method::{Scene, wording},
        state::Slide,
    },
    text::sentences,
};

/// When it plays by itself, it waits for this many beats before each aim, so that that can be read.
const AIM_BEATS: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Closed,
    /// Until more tiles than these are finished.
    Hint(usize),
    Teaching,
    /// Teaching, and making the moves.
    Playing,
}

#[derive(Clone, Copy)]
pub struct Guide {
    pub mode: RwSignal<Mode>,
    /// `None` while nothing is on show.
    pub aim: Memo<Option<Aim>>,
    shows_move: RwSignal<bool>,
    slide: Slide,
}

impl Guide {
    pub fn new(slide: Slide, pace: RwSignal<Pace>) -> Self {
        let mode = RwSignal::new(Mode::Closed);
        let is_shown = Memo::new(move |_| mode.get() != Mode::Closed && slide.is_in_play());
        let guide = Self {
            mode,
            aim: Memo::new(move |_| is_shown.get().then(|| Aim::next(&slide.board.read()))?),
            shows_move: RwSignal::new(false),
            slide,
        };
        slide.games.mark_help_when(is_shown);
        slide.games.on_outcome(move |outcome| match outcome {
            Outcome::Moved(_) => guide.on_move(),
            Outcome::Paused if mode.get() == Mode::Playing => mode.set(Mode::Teaching),
            Outcome::Won(_) | Outcome::Arrived(_) => guide.close(),
            _ => {}
        });
        // The effect keeps the timer, and dropping a timer cancels it.
        Effect::new(move |before: Option<Option<(String, Timeout)>>| {
            let words = wording::aim(
                guide
                    .aim
                    .read()
                    .as_ref()
                    .filter(|_| mode.get() == Mode::Playing)?,
            );
            let is_new = before.flatten().is_some_and(|(said, _)| said != words);
            let wait = pace.get().beat() * if is_new { AIM_BEATS } else { 1 };
            Some((words, Timeout::new(wait, move || untrack(|| guide.step()))))
        });
        guide
    }

    pub fn is_teaching(self) -> bool {
        matches!(self.mode.get(), Mode::Teaching | Mode::Playing)
    }

    /// Names the aim; if it is named already, shows its next move.
    pub fn hint(self) {
        let finished = || Aim::next(&self.slide.board.read()).map_or(0, |aim| aim.finished.len());
        match self.mode.get() {
            Mode::Closed => self.mode.set(Mode::Hint(finished())),
            _ => self.shows_move.set(true),
        }
        self.announce();
    }

    pub fn teach(self) {
        self.slide.taught_game.set_value(self.slide.games.id.get());
        self.mode.set(Mode::Teaching);
        self.announce();
    }

    pub fn close(self) {
        self.mode.set(Mode::Closed);
        self.shows_move.set(false);
    }

    pub fn play_or_pause(self) {
        let is_playing = self.mode.get() == Mode::Playing;
        self.mode.set(if is_playing {
            Mode::Teaching
        } else {
            Mode::Playing
        });
    }

    /// Makes the aim's next move, or else takes back the last, and stops playing.
    pub fn step_by_hand(self, forward: bool) {
        self.mode.set(Mode::Teaching);
        match forward {
            true => self.step(),
            false if self.slide.games.current(|it| it.has_begun()) => {
                self.slide.games.send(Intent::Undo)
            }
            false => {}
        }
    }

    pub fn scene(self) -> Option<Scene> {
        let (aim, board) = (self.aim.get()?, self.slide.board.read());
        let scene = Scene::of_aim(&board, &aim);
        Some(match self.shows_move.get() {
            true => Scene {
                caption: sentences(&[wording::aim(&aim), wording::next_move(&board, &aim)]),
                ..scene.showing_move(&aim)
            },
            false => scene,
        })
    }

    fn step(self) {
        if let Some(step) = self
            .aim
            .get()
            .and_then(|aim| aim.moves.steps().first().copied())
        {
            self.slide.games.send(Intent::Move(Move::single(step)));
        }
    }

    fn on_move(self) {
        self.shows_move.set(false);
        let finished = self.aim.get().map(|aim| aim.finished.len());
        match self.mode.get() {
            Mode::Hint(before) if finished.is_none_or(|now| now > before) => self.close(),
            // Slide's ordered board has no win to end it.
            Mode::Teaching | Mode::Playing if finished.is_none() => self.close(),
            _ => {}
        }
    }

    fn announce(self) {
        if let Some((scene, aim)) = self.scene().zip(self.aim.get()) {
            self.slide
                .say(&[scene.caption, wording::marks(&scene.board, &aim)]);
        }
    }
}
