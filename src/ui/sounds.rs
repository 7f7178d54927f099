//! The sounds of both games, which are off until chosen.

use leptos::prelude::*;

use super::Switch;
use crate::platform::{setting::Setting, sound};

#[derive(Clone, Copy)]
pub struct Sounds(Setting<bool>);

impl Sounds {
    pub fn new() -> Self {
        Self(Setting::new("sound", false))
    }

    pub fn moved(self) {
        self.play(&[330.0], 0.06);
    }

    pub fn won(self) {
        self.play(&[523.3, 659.3, 784.0, 1046.5], 0.25);
    }

    fn play(self, pitches: &[f32], seconds: f64) {
        if self.0.get() {
            sound::play(pitches, seconds);
        }
    }
}

#[component]
pub fn SoundSwitch() -> impl IntoView {
    let Sounds(setting) = expect_context();
    view! { <Switch label="Sound" setting /> }
}
