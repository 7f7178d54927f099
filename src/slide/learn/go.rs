//! The player's go at a lesson. A note on the history's entry carries it through a reload.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use tilework_engine::{
    Direction, Random,
    slide::{
        Move,
        method::{Lesson, Practice},
    },
};

use super::{
    contents::{course_route, lesson_route, number},
    progress::Course,
};
use crate::{
    platform::{address, random},
    slide::state::Slide,
    ui::Choice,
};

const SHOWING_STEP_MS: u32 = 600;
/// In a log, among the letters of moves.
const ASKED: char = '?';

/// All that makes a board what it is now.
#[derive(Clone)]
struct Log {
    case: u8,
    seed: u64,
    events: String,
}

impl Log {
    fn new(case: u8) -> Self {
        let seed = random::generator().below(u32::MAX as usize) as u64;
        let events = String::new();
        Self { case, seed, events }
    }

    fn noted() -> Option<Self> {
        let note = address::entry_note()?;
        let mut parts = note.split(' ');
        Some(Self {
            case: parts.next()?.parse().ok()?,
            seed: parts.next()?.parse().ok()?,
            events: parts.next()?.to_owned(),
        })
    }

    fn note(&self) {
        address::set_entry_note(&format!("{} {} {}", self.case, self.seed, self.events));
    }

    fn replay(&self, lesson: Lesson) -> Practice {
        let mut practice = lesson.deal(self.case, &mut Random::from_seed(self.seed));
        for event in self.events.chars() {
            match Direction::from_letter(event) {
                Some(step) => _ = practice.play(Move::single(step)),
                None => practice.ask(),
            }
        }
        practice
    }
}

#[derive(Clone, Copy)]
pub struct Go {
    pub lesson: Lesson,
    pub course: Course,
    pub practice: RwSignal<Practice>,
    slide: Slide,
    log: StoredValue<Log>,
    /// While "Show me" plays: how many tiles were finished when it began.
    showing: RwSignal<Option<usize>>,
}

impl Go {
    pub fn new(lesson: Lesson) -> Self {
        let course = Course::new();
        let log = Log::noted().filter(|it| it.replay(lesson).aim().is_some());
        let log = log.unwrap_or_else(|| Log::new(course.successes(lesson)));
        let go = Self {
            lesson,
            course,
            practice: RwSignal::new(log.replay(lesson)),
            slide: expect_context(),
            log: StoredValue::new(log),
            showing: RwSignal::new(None),
        };
        // The effect keeps the timer, and dropping a timer cancels it.
        Effect::new(move |_: Option<Option<Timeout>>| {
            let (finished, practice) = (go.showing.get()?, go.practice.read());
            let aim = practice
                .aim()
                .filter(|aim| aim.finished.len() == finished)?;
            let step = *aim.moves.steps().first()?;
            Some(Timeout::new(SHOWING_STEP_MS, move || {
                untrack(|| go.step(step))
            }))
        });
        go
    }

    pub fn has_begun(self) -> bool {
        !self.log.read_value().events.is_empty()
    }

    pub fn is_done(self) -> bool {
        self.practice.read().aim().is_none()
    }

    pub fn play(self, slide: Move) {
        self.showing.set(None);
        (0..slide.tiles()).for_each(|_| self.step(slide.direction()));
    }

    pub fn ask(self) {
        self.practice.write().ask();
        self.add_to_log(ASKED);
    }

    /// Plays until the next tile or pair is finished.
    pub fn show(self) {
        self.showing.set(Some(self.practice.read().locked().len()));
    }

    pub fn deal(self) {
        self.start(Log::new(match self.course.is_finished(self.lesson) {
            true => self.log.read_value().case % Lesson::SUCCESSES + 1,
            false => self.course.successes(self.lesson),
        }));
    }

    /// A board that has been solved, or whose moves have been seen, gives way to a new one.
    pub fn restart(self) {
        if self.is_done() || self.practice.read().is_aided() {
            return self.deal();
        }
        let events = String::new();
        self.start(Log {
            events,
            ..self.log.get_value()
        });
    }

    pub fn go_on(self) {
        if !self.course.is_finished(self.lesson) {
            return self.deal();
        }
        let next = Lesson::all().nth(number(self.lesson));
        let router = self.slide.services.router;
        router.go(next.map_or_else(course_route, lesson_route));
    }

    fn start(self, log: Log) {
        log.note();
        self.showing.set(None);
        self.practice.set(log.replay(self.lesson));
        self.log.set_value(log);
    }

    fn step(self, step: Direction) {
        if !self.practice.write().play(Move::single(step)) {
            return;
        }
        self.add_to_log(step.letter());
        if self.is_done() && !self.practice.read().is_aided() {
            self.course.add_success(self.lesson);
            let method_hints = self.slide.settings.method_hints;
            if !method_hints.is_chosen() {
                method_hints.set(true);
            }
        }
    }

    fn add_to_log(self, event: char) {
        let mut log = self.log.write_value();
        log.events.push(event);
        log.note();
    }
}
