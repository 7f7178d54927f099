//! Some moves, played on a small board over and over.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use tilework_engine::slide::{Board, Move, Moves, method::Goal};

use super::scene::{Scene, SceneBoard};
use crate::{
    platform::page,
    text::t,
    ui::{Button, Look, icon},
};

const STEP_MS: u32 = 480;
/// A new caption is left to be read, and the end to be seen.
const PAUSE_MS: u32 = 1800;

/// `scenes` must not be empty.
#[component]
pub fn Demonstration(scenes: Vec<Scene>, #[prop(optional)] autoplay: bool) -> impl IntoView {
    let (count, scenes) = (scenes.len(), StoredValue::new(scenes));
    let (place, is_playing) = (
        RwSignal::new(0),
        RwSignal::new(autoplay && !page::prefers_stillness()),
    );
    let scene = Memo::new(move |_| scenes.read_value()[place.get()].clone());
    let step = move || place.update(|place| *place = (*place + 1) % count);
    // The effect keeps the timer, and dropping a timer cancels it.
    Effect::new(move |_: Option<Option<Timeout>>| {
        let (at, scenes) = (place.get(), scenes.read_value());
        let is_news = match at.checked_sub(1) {
            Some(before) => at + 1 == count || scenes[before].caption != scenes[at].caption,
            None => !scenes[at].caption.is_empty(),
        };
        is_playing
            .get()
            .then(|| Timeout::new(if is_news { PAUSE_MS } else { STEP_MS }, step))
    });
    let toggle = move || match is_playing.get() {
        true => (t!("demonstration.pause"), icon::PAUSE),
        false => (t!("demonstration.play"), icon::PLAY),
    };
    let step_by_hand = move || {
        is_playing.set(false);
        step();
    };
    view! {
        <div class="demonstration">
            <SceneBoard scene />
            <div class="demonstration-controls">
                <Button
                    label=move || toggle().0
                    icon=move || toggle().1
                    look=Look::Bare
                    on_press=move || is_playing.update(|it| *it = !*it)
                />
                <span class="hint-text" aria-live=move || if is_playing.get() { "off" } else { "polite" }>{move || t!("demonstration.place", number = place.get(), total = count - 1)}</span>
                <Button label=t!("playback.forward") icon=icon::STEP_FORWARD look=Look::Bare on_press=step_by_hand />
            </div>
            <p class="prompt">{move || scene.read().caption.clone()}</p>
        </div>
    }
}

impl Scene {
    /// The board before the moves, and after each.
    pub fn all_toward(goal: Goal, start: &Board, moves: &Moves) -> Vec<Self> {
        let mut board = start.clone();
        let later = moves.steps().iter().map(|&step| {
            board.slide(Move::single(step));
            Self::of_goal(&board, goal)
        });
        std::iter::once(Self::of_goal(start, goal))
            .chain(later)
            .collect()
    }
}
