//! Where a replay stands, and the clock that moves it on.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use tilework_engine::{
    history::Millis,
    slide::{Game, stats::Replay},
};

use crate::{
    platform::{page, time},
    ui::{Button, Look},
};

const TICK_MS: u32 = 16;

#[derive(Clone, Copy)]
pub struct Playback {
    pub replay: StoredValue<Replay>,
    /// The game as it was at the place.
    pub shown: RwSignal<Game>,
    pub place: RwSignal<usize>,
    pub clock: RwSignal<Millis>,
    pub is_playing: RwSignal<bool>,
    /// As a percentage of real time.
    pub speed: RwSignal<u32>,
}

impl Playback {
    pub fn new(game: Game) -> Self {
        let playback = Self {
            shown: RwSignal::new(Game::new(game.deal().clone())),
            replay: StoredValue::new(Replay::new(game)),
            place: RwSignal::new(0),
            clock: RwSignal::new(0),
            is_playing: RwSignal::new(false),
            speed: RwSignal::new(100),
        };
        // The effect keeps the timer, and dropping a timer cancels it.
        Effect::new(move |_: Option<Option<Interval>>| {
            playback.is_playing.get().then(|| playback.run())
        });
        playback
    }

    /// Each tick asks the time afresh, so that late ticks do not add up.
    fn run(self) -> Interval {
        let rate = f64::from(self.speed.get()) / 100.0;
        let (from, since) = (self.clock.get_untracked(), time::now());
        Interval::new(TICK_MS, move || {
            if self.is_playing.try_get_untracked() != Some(true) {
                return;
            }
            let clock = from.saturating_add(((time::now() - since) * rate) as Millis);
            match self.replay.read_value().place_at(clock) {
                place if place == self.last_place() => self.go_to(place),
                place => self.show(place, clock),
            }
        })
    }

    pub fn last_place(self) -> usize {
        self.replay.read_value().steps()
    }

    pub fn toggle(self) {
        let was_playing = self.is_playing.get();
        if self.place.get() == self.last_place() {
            self.go_to(0);
        }
        self.is_playing.set(!was_playing);
    }

    /// Stops at the place.
    pub fn go_to(self, place: usize) {
        self.is_playing.set(false);
        self.show(place, self.replay.read_value().time_at(place));
    }

    /// A button that goes to the place. The board is at the top, and the button may be far down.
    pub fn jump(self, label: String, place: usize) -> AnyView {
        let on_press = move || {
            self.go_to(place);
            page::scroll_to_top();
        };
        view! { <Button label look=Look::Inline on_press /> }.into_any()
    }

    fn show(self, place: usize, clock: Millis) {
        self.clock.set(clock);
        if self.place.get_untracked() != place {
            self.place.set(place);
            let replay = self.replay.read_value();
            replay.wind(&mut self.shown.write(), place);
        }
    }
}
