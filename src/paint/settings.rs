//! Paint's preferences: all that undo must leave alone.

use serde::{Deserialize, Serialize};
use tilework_engine::paint::{Colour, Difficulty, Grade, Kind};

use super::pieces::Explained;
use crate::{
    game::Bindings,
    platform::setting::{Setting, setting_types, settings},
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
        explained: Explained = ("paint.explained", Explained::default()),
        endless_fixed: bool = ("paint.endless.fixed", false),
        /// With the difficulty, the grade of the latest level that was made.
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
        // Custom starts from the colours on show, unless the player has mixed some already.
        let is_unmixed = [BRIGHT, PASTEL, JEWEL, COLOUR_BLIND].contains(&self.custom_colours.get());
        if theme == Theme::Custom && is_unmixed {
            self.custom_colours.set(self.palette());
        }
        self.theme.set(theme);
        if theme == Theme::ColourBlind {
            self.symbols.set(true);
        }
    }

    /// How the colour looks now, as `#rrggbb`.
    pub fn shade(self, colour: Colour) -> String {
        format!("#{:06x}", self.palette()[colour as usize] & 0xff_ffff)
    }

    /// Whether white stands out on the colour better than black does.
    pub fn is_dark(self, colour: Colour) -> bool {
        let [_, red, green, blue] = self.palette()[colour as usize].to_be_bytes();
        // Luminance, with 2 for the gamma.
        let light = |weight: u32, channel: u8| weight * u32::from(channel).pow(2);
        light(21, red) + light(72, green) + light(7, blue) < 18 * 255 * 255
    }

    fn palette(self) -> Palette {
        match self.theme.get() {
            Theme::Bright => BRIGHT,
            Theme::Pastel => PASTEL,
            Theme::Jewel => JEWEL,
            Theme::ColourBlind => COLOUR_BLIND,
            Theme::Custom => self.custom_colours.get(),
        }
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

    /// In the first release, a size or a difficulty was stored only by a player who chose it.
    pub fn is_endless_fixed(self) -> bool {
        match self.endless_fixed.is_chosen() {
            true => self.endless_fixed.get(),
            false => self.endless_side.is_chosen() || self.endless_difficulty.is_chosen(),
        }
    }

    pub fn endless_grade(self) -> Grade {
        Grade {
            difficulty: self.endless_difficulty.get(),
            side: self.endless_side.get(),
        }
    }

    pub fn set_endless_grade(self, grade: Grade, is_fixed: bool) {
        self.endless_fixed.set(is_fixed);
        self.endless_side.set(grade.side);
        self.endless_difficulty.set(grade.difficulty);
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
