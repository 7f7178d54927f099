//! Paint's preferences: all that undo must leave alone.

use serde::{Deserialize, Serialize};
use tilework_engine::paint::{Colour, Difficulty, Kind, Recipe};

use crate::{
    game::Bindings,
    platform::{
        random,
        setting::{Setting, setting_types, settings},
    },
    text::{Message, msg},
    ui::Choice,
};

/// A shade for each of [`Colour::ALL`], as `0xRRGGBB`.
type Palette = [u32; 6];

const BRIGHT: Palette = [0xef4b4b, 0x3fb562, 0x3385f0, 0xffcf33, 0x9b5de5, 0xff8f2b];
const PASTEL: Palette = [0xf4909b, 0x92d6a0, 0x86b9f2, 0xf8e488, 0xc3a1ea, 0xfab97f];
const JEWEL: Palette = [0xc2204a, 0x0f8f63, 0x2456c9, 0xe3bb1c, 0x7d35b2, 0xdb6a14];
/// After Okabe and Ito's palette, with red and orange moved further apart in lightness.
const COLOUR_BLIND: Palette = [0xb84300, 0x009e73, 0x0060b0, 0xf5ec5a, 0xe09cc4, 0xe69f00];

settings! {
    pub struct Settings {
        theme: Theme = ("paint.theme", Theme::Bright),
        custom_colours: Palette = ("paint.custom-colours", BRIGHT),
        symbols: bool = ("paint.symbols", false),
        keys: Bindings = ("paint.keys", Bindings::default()),
        designer_keys: Bindings = ("paint.design-keys", Bindings::default()),
        endless_side: usize = ("paint.endless.side", 4),
        endless_difficulty: Difficulty = ("paint.endless.difficulty", Difficulty::Easy),
        walls: bool = ("paint.endless.walls", true),
        nested_tiles: bool = ("paint.endless.nested", true),
        painters: bool = ("paint.endless.painters", true),
        lasting_painters: bool = ("paint.endless.lasting", true),
        ice: bool = ("paint.endless.ice", true),
        spare_dots: bool = ("paint.endless.spare-dots", true),
    }
}

setting_types!(Theme, Palette, Difficulty);

impl Settings {
    /// Six hues are too many to tell apart with every kind of colour blindness, so symbols come too.
    pub fn choose_theme(self, theme: Theme) {
        self.theme.set(theme);
        if theme == Theme::ColourBlind {
            self.symbols.set(true);
        }
    }

    /// How the colour looks now, as `#rrggbb`.
    pub fn shade(self, colour: Colour) -> String {
        let palette = match self.theme.get() {
            Theme::Bright => BRIGHT,
            Theme::Pastel => PASTEL,
            Theme::Jewel => JEWEL,
            Theme::ColourBlind => COLOUR_BLIND,
            Theme::Custom => self.custom_colours.get(),
        };
        format!("#{:06x}", palette[colour as usize] & 0xff_ffff)
    }

    /// Changes one colour of the custom theme.
    pub fn set_shade(self, colour: Colour, shade: &str) {
        if let Ok(shade) = u32::from_str_radix(shade.trim_start_matches('#'), 16) {
            let mut palette = self.custom_colours.get();
            palette[colour as usize] = shade;
            self.custom_colours.set(palette);
        }
    }

    /// Each kind of piece, whether Endless may use it, and its name.
    pub fn endless_kinds(self) -> [(Kind, Setting<bool>, Message); 6] {
        [
            (Kind::Wall, self.walls, msg!("endless.walls")),
            (Kind::NestedTile, self.nested_tiles, msg!("endless.nested")),
            (Kind::Painter, self.painters, msg!("endless.painters")),
            (
                Kind::LastingPainter,
                self.lasting_painters,
                msg!("endless.lasting"),
            ),
            (Kind::Ice, self.ice, msg!("endless.ice")),
            (Kind::SpareDot, self.spare_dots, msg!("endless.spare-dots")),
        ]
    }

    /// A recipe with a fresh seed.
    pub fn endless_recipe(self) -> Recipe {
        let allowed = self.endless_kinds().into_iter().filter(|it| it.1.get());
        Recipe {
            seed: random::generator().below(usize::MAX) as u64,
            height: self.endless_side.get(),
            width: self.endless_side.get(),
            difficulty: self.endless_difficulty.get(),
            kinds: allowed.map(|it| it.0).collect(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    Bright,
    Pastel,
    Jewel,
    ColourBlind,
    Custom,
}

impl Choice for Theme {
    const CHOICES: &[(Self, &str, Message)] = &[
        (Self::Bright, "bright", msg!("theme.bright")),
        (Self::Pastel, "pastel", msg!("theme.pastel")),
        (Self::Jewel, "jewel", msg!("theme.jewel")),
        (
            Self::ColourBlind,
            "colour-blind",
            msg!("theme.colour-blind"),
        ),
        (Self::Custom, "custom", msg!("theme.custom")),
    ];
}
