//! Runs the state machine: it feeds in what happens, and does what the state asks.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use tilework_engine::play::{Intent, Outcome};
use tilework_worker::{Percent, SlidePrepare, SlideSolve};

use super::{
    guide::{Guide, Mode},
    pace::Pace,
    plan::Plan,
    search::{self, SearchUpdate},
    state::{AssistKind, Event, Request, State},
    wording,
};
use crate::{
    platform::worker::{self, Running, Update},
    slide::{state::Slide, tile::Accent},
    text::{Words, sentences, t},
    ui::arrow_class,
};

#[derive(Clone, Copy)]
pub struct Assistant {
    pub(super) state: RwSignal<State>,
    pub(super) pace: RwSignal<Pace>,
    pub(super) guide: Guide,
    pub(super) slide: Slide,
    search: StoredValue<Option<Running>>,
    preparing: StoredValue<Option<Running>>,
    /// How far the large tables are, while they are built in idle time.
    pub(super) prepared: RwSignal<Option<Percent>>,
}

impl Assistant {
    /// It lives as long as the calling component, and its searches end with it.
    pub fn new(slide: Slide) -> Self {
        let pace = RwSignal::new(Pace::Steady);
        let assistant = Self {
            state: RwSignal::new(State::Closed(None)),
            pace,
            guide: Guide::new(slide, pace),
            slide,
            search: StoredValue::new(None),
            preparing: StoredValue::new(None),
            prepared: RwSignal::new(None),
        };
        slide.games.on_outcome(move |outcome| match outcome {
            Outcome::Moved(_) if assistant.state.read().kind().is_some() => {
                assistant.send(Event::Moved)
            }
            Outcome::Paused if assistant.state.read().is_playing() => assistant.send(Event::Cancel),
            Outcome::Won(_) | Outcome::Arrived(_) => assistant.reset(),
            _ => {}
        });
        let is_shown = Memo::new(move |_| assistant.with_shown(|_, _| ()).is_some());
        slide.games.mark_help_when(is_shown);
        // The effect keeps the timer, and dropping a timer cancels it.
        Effect::new(move |_: Option<Option<Timeout>>| {
            let wait = assistant.with_shown(|_, _| pace.get().beat())?;
            let beat = move || untrack(|| assistant.send(Event::Beat));
            assistant
                .state
                .read()
                .is_playing()
                .then(|| Timeout::new(wait, beat))
        });
        assistant
    }

    pub fn is_playing(self) -> bool {
        self.state.read().is_playing() || self.guide.mode.get() == Mode::Playing
    }

    /// Starts a hint or a solution from the board as it stands.
    pub fn ask(self, kind: AssistKind) {
        if !self.can_help() {
            return;
        }
        // The method's words and marks are about numbers, which a blindfold hides.
        let by_method = self.slide.settings.method_hints.get()
            && !self.slide.games.game(|it| it.game.is_blind());
        if kind == AssistKind::Hint && (by_method || self.guide.is_teaching()) {
            self.send(Event::Close);
            self.guide.hint();
        } else {
            self.send(Event::Ask(kind));
        }
    }

    pub fn teach(self) {
        if self.can_help() {
            self.send(Event::Close);
            self.guide.teach();
        }
    }

    /// Changes to the other kind of hint, for this one and from now on.
    pub(super) fn switch_hints(self) {
        self.slide.settings.method_hints.toggle();
        self.ask(AssistKind::Hint);
    }

    fn can_help(self) -> bool {
        let is_solved = self.slide.board.read().is_solved();
        if self.slide.is_in_play() && is_solved {
            self.slide.services.notices.tell(t!("assist.in-order"));
        }
        self.slide.is_in_play() && !is_solved
    }

    /// Plays or pauses what is on show; with nothing on show, solves the board.
    pub fn play_or_pause(self) {
        match self.state.with(State::has_playback) {
            true => self.send(Event::PlayOrPause),
            false => self.ask(AssistKind::Solution),
        }
    }

    pub fn send(self, event: Event) {
        let is_step = matches!(
            event,
            Event::StepBack | Event::StepForward | Event::Beat | Event::PlayOrPause
        );
        if is_step && !self.slide.is_in_play() {
            return;
        }
        if matches!(event, Event::Ask(_) | Event::Paste(_)) {
            self.guide.close();
        }
        let said = self.words().filter(|_| !matches!(event, Event::Ask(_)));
        let is_announced = !matches!(event, Event::Moved);
        let (state, request) = self.state.get().next(event, &self.slide.board.read());
        if state.search().is_none() {
            self.search.set_value(None);
        }
        self.state.set(state);
        match request {
            Some(Request::Solve { patient }) => self.solve(patient),
            Some(Request::Play(slide)) => self.slide.games.send(Intent::Move(slide)),
            None => {}
        }
        if let Some(words) = self
            .words()
            .filter(|words| is_announced && Some(words) != said.as_ref())
        {
            self.slide.say(&[words]);
        }
    }

    /// The guide's marks; or, unless the plan is playing, the tile to move.
    pub fn accents(self) -> Vec<Accent> {
        let of_plan = self.with_shown(|_, plan| {
            let slide = plan.next().filter(|_| !self.is_playing())?;
            let classes = ["hinted", arrow_class(slide.direction())];
            let tiles = plan.board().tiles_moved_by(slide).into_iter();
            Some(
                tiles
                    .flat_map(|tile| classes.map(|class| Accent::new(tile, class)))
                    .collect(),
            )
        });
        let of_guide = || self.guide.scene().map(|scene| scene.accents);
        of_plan.flatten().or_else(of_guide).unwrap_or_default()
    }

    /// Reads the plan that is on show. A pause hides it.
    pub(super) fn with_shown<T>(self, read: impl FnOnce(AssistKind, &Plan) -> T) -> Option<T> {
        let state = self.state.read();
        let (kind, plan) = state.shown().filter(|_| self.slide.is_in_play())?;
        Some(read(kind, plan))
    }

    pub(super) fn words(self) -> Option<String> {
        self.with_shown(|kind, plan| match kind {
            AssistKind::Hint => {
                let step = wording::next_step(plan, self.slide.games.game(|it| it.game.is_blind()));
                let left = (!self.slide.is_relaxed()).then(|| wording::moves_left(plan));
                sentences(&[step, left.unwrap_or_default()])
            }
            _ => wording::title(plan),
        })
    }

    fn reset(self) {
        self.state.set(State::Closed(None));
        self.search.set_value(None);
        self.preparing.set_value(None);
        self.prepared.set(None);
    }

    fn solve(self, patient: bool) {
        let job = SlideSolve {
            board: self.slide.board.get(),
            known: self.state.read().shown().map(|(_, plan)| plan.rest()),
            patient,
            frugal: false,
        };
        let listener = Box::new(move |update| untrack(|| self.on_update(update)));
        self.search.set_value(Some(search::start(job, listener)));
    }

    fn prepare(self) {
        let job = SlidePrepare(self.slide.board.read().size());
        let running = worker::start(&job, move |update| {
            self.prepared.set(match update {
                Update::Progress(percent) => Some(percent),
                Update::Done(()) | Update::Failed(_) => None,
            });
        });
        self.preparing.set_value(Some(running));
    }

    fn on_update(self, update: SearchUpdate) {
        match &update {
            SearchUpdate::Failed(failure) => self.slide.services.notices.warn(failure.words()),
            // Somebody who has asked once will ask again, and the large tables answer sooner.
            SearchUpdate::Final(_) => self.prepare(),
            SearchUpdate::Early(_) | SearchUpdate::SoFar(_) => {}
        }
        self.send(Event::Found(update));
    }
}
