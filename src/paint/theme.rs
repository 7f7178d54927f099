//! How the six colours look.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use tilework_engine::paint::Colour;

use super::Paint;
use crate::ui::Choice;

/// A shade for each of [`Colour::ALL`], as `0xRRGGBB`.
pub type Palette = [u32; 6];

pub const BRIGHT: Palette = [0xef4b4b, 0x3fb562, 0x3385f0, 0xffcf33, 0x9b5de5, 0xff8f2b];
const PASTEL: Palette = [0xf4909b, 0x92d6a0, 0x86b9f2, 0xf8e488, 0xc3a1ea, 0xfab97f];
const JEWEL: Palette = [0xc2204a, 0x0f8f63, 0x2456c9, 0xe3bb1c, 0x7d35b2, 0xdb6a14];
/// After Okabe and Ito's palette, with red and orange moved further apart in lightness.
const COLOUR_BLIND: Palette = [0xb84300, 0x009e73, 0x0060b0, 0xf5ec5a, 0xe09cc4, 0xe69f00];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    Bright,
    Pastel,
    Jewel,
    ColourBlind,
    Custom,
}

impl Theme {
    /// The custom theme has none of its own.
    pub fn palette(self) -> Option<Palette> {
        match self {
            Self::Bright => Some(BRIGHT),
            Self::Pastel => Some(PASTEL),
            Self::Jewel => Some(JEWEL),
            Self::ColourBlind => Some(COLOUR_BLIND),
            Self::Custom => None,
        }
    }
}

impl Choice for Theme {
    const ALL: &[Self] = &[
        Self::Bright,
        Self::Pastel,
        Self::Jewel,
        Self::ColourBlind,
        Self::Custom,
    ];

    fn label(self) -> &'static str {
        match self {
            Self::Bright => "Bright",
            Self::Pastel => "Pastel",
            Self::Jewel => "Jewel",
            Self::ColourBlind => "Colour-blind safe",
            Self::Custom => "Custom",
        }
    }
}

/// Gives the theme to all within it: there, a class such as `red` sets `--paint` and `--symbol`.
#[component]
pub fn Themed(children: Children) -> impl IntoView {
    let Paint { settings, .. } = expect_context();
    let shade = move |colour| move || settings.shade(colour);
    view! {
        <div
            class="paint"
            class:with-symbols=move || settings.symbols.get()
            style=("--red", shade(Colour::Red))
            style=("--green", shade(Colour::Green))
            style=("--blue", shade(Colour::Blue))
            style=("--yellow", shade(Colour::Yellow))
            style=("--purple", shade(Colour::Purple))
            style=("--orange", shade(Colour::Orange))
        >
            {children()}
        </div>
    }
}
