//! How fast tiles travel, in both games.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Choice, ChoiceSelect};
use crate::platform::setting::Setting;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Speed {
    Off,
    Fast,
    Relaxed,
    Leisurely,
}

impl Choice for Speed {
    const ALL: &[Self] = &[Self::Off, Self::Fast, Self::Relaxed, Self::Leisurely];

    fn label(self) -> &'static str {
        match self {
            Self::Off => "Off",
            Self::Fast => "Fast",
            Self::Relaxed => "Relaxed",
            Self::Leisurely => "Leisurely",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Motion(Setting<Speed>);

impl Motion {
    pub fn new() -> Self {
        Self(Setting::new("speed", Speed::Fast))
    }

    /// The stylesheet's time for the chosen speed.
    pub fn css_time(self) -> &'static str {
        match self.0.get() {
            Speed::Off => "0s",
            Speed::Fast => "var(--time-fast)",
            Speed::Relaxed => "var(--time-relaxed)",
            Speed::Leisurely => "var(--time-leisurely)",
        }
    }
}

#[component]
pub fn SpeedSelect() -> impl IntoView {
    let Motion(speed) = expect_context();
    view! {
        <ChoiceSelect
            label="Animation speed"
            value=move || speed.get()
            on_choose=move |choice| speed.set(choice)
        />
    }
}
