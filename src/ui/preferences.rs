//! The settings that both games share: the speed of tiles, and sound.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::fields::{Choice, ChoiceSelect, Switch};
use crate::{
    platform::{
        setting::{setting_types, settings},
        sound,
    },
    text::{Message, msg, t},
};

settings! {
    pub struct Preferences {
        speed: Speed = ("speed", Speed::Fast),
        sound: bool = ("sound", false),
    }
}

impl Preferences {
    /// The stylesheet's time for the chosen speed.
    pub fn move_time(self) -> String {
        match self.speed.get() {
            Speed::Off => "0s".to_owned(),
            speed => format!("var(--time-{})", speed.code()),
        }
    }

    pub fn sound_move(self) {
        self.play(&[330.0], 0.06);
    }

    pub fn sound_win(self) {
        self.play(&[523.3, 659.3, 784.0, 1046.5], 0.25);
    }

    fn play(self, pitches: &[f32], seconds: f64) {
        if self.sound.get() {
            sound::play(pitches, seconds);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Off,
    Fast,
    Relaxed,
    Leisurely,
}

setting_types!(Speed);

impl Choice for Speed {
    const CHOICES: &[(Self, &str, Message)] = &[
        (Self::Off, "off", msg!("speed.off")),
        (Self::Fast, "fast", msg!("speed.fast")),
        (Self::Relaxed, "relaxed", msg!("speed.relaxed")),
        (Self::Leisurely, "leisurely", msg!("speed.leisurely")),
    ];
}

#[component]
pub fn SpeedSelect() -> impl IntoView {
    let Preferences { speed, .. } = expect_context();
    view! {
        <ChoiceSelect
            label=t!("settings.speed")
            value=move || speed.get()
            on_choose=move |choice| speed.set(choice)
        />
    }
}

#[component]
pub fn SoundSwitch() -> impl IntoView {
    let Preferences { sound, .. } = expect_context();
    view! { <Switch label=t!("settings.sound") setting=sound /> }
}
