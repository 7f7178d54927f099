//! The settings that both games share: the language, the theme, the speed of tiles, sound and vibration.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    button::{Button, Look},
    cue::Cue,
    fields::{Choice, ChoiceSelect, Switch},
    icon,
    language::LanguageField,
};
use crate::{
    platform::{
        setting::{setting_types, settings},
        sound,
    },
    text::{Message, msg, t},
};

settings! {
    pub struct Preferences {
        /// `web/language.js` reads it too.
        language: Option<String> = ("language", None),
        /// `web/first-paint.js` reads it too.
        theme: Theme = ("theme", Theme::System),
        speed: Speed = ("speed", Speed::Fast),
        sound: bool = ("sound", true),
        vibration: bool = ("vibration", true),
    }
}

impl Preferences {
    pub fn play(self, cue: Cue) {
        if self.sound.get() {
            sound::play(cue.tones());
        }
        if self.vibration.get() {
            sound::vibrate(cue.vibration_ms());
        }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Choice for Theme {
    const CHOICES: &[(Self, &str, Message)] = &[
        (Self::System, "system", msg!("page-theme.system")),
        (Self::Light, "light", msg!("page-theme.light")),
        (Self::Dark, "dark", msg!("page-theme.dark")),
    ];
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Off,
    Fast,
    Relaxed,
    Leisurely,
}

setting_types!(Speed, Theme);

impl Choice for Speed {
    const CHOICES: &[(Self, &str, Message)] = &[
        (Self::Off, "off", msg!("speed.off")),
        (Self::Fast, "fast", msg!("speed.fast")),
        (Self::Relaxed, "relaxed", msg!("speed.relaxed")),
        (Self::Leisurely, "leisurely", msg!("speed.leisurely")),
    ];
}

/// The part of either game's settings that applies to both.
#[component]
pub fn PreferenceFields() -> impl IntoView {
    let Preferences {
        theme,
        speed,
        sound,
        vibration,
        ..
    } = expect_context();
    view! {
        <h3>{t!("settings.everywhere")}</h3>
        <LanguageField />
        <ChoiceSelect
            label=t!("settings.page-theme")
            value=move || theme.get()
            on_choose=move |choice| theme.set(choice)
        />
        <ChoiceSelect
            label=t!("settings.speed")
            value=move || speed.get()
            on_choose=move |choice| speed.set(choice)
        />
        <Switch label=t!("settings.sound") setting=sound />
        {sound::can_vibrate()
            .then(|| view! { <Switch label=t!("settings.vibration") setting=vibration /> })}
    }
}

#[component]
pub fn MuteButton() -> impl IntoView {
    let Preferences { sound, .. } = expect_context();
    view! {
        <Button
            label=t!("action.mute")
            look=Look::Bare
            icon=move || if sound.get() { icon::SOUND } else { icon::MUTED }
            pressed=move || !sound.get()
            on_press=move || sound.toggle()
        />
    }
}
