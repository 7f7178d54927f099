//! Paint's preferences: all that undo must leave alone.

use tilework_engine::paint::Colour;

use super::{
    commands::PaintCommand,
    endless::EndlessSettings,
    theme::{BRIGHT, Palette, Theme},
};
use crate::{platform::setting::Setting, ui::Keymap};

#[derive(Clone, Copy)]
pub struct Settings {
    pub theme: Setting<Theme>,
    custom: Setting<Palette>,
    pub symbols: Setting<bool>,
    pub endless: EndlessSettings,
    pub keymap: Keymap<PaintCommand>,
}

impl Settings {
    pub fn load() -> Self {
        Self {
            theme: Setting::new("paint.theme", Theme::Bright),
            custom: Setting::new("paint.custom-colours", BRIGHT),
            symbols: Setting::new("paint.symbols", false),
            endless: EndlessSettings::load(),
            keymap: Keymap::new("paint.keys"),
        }
    }

    /// Six hues are too many to tell apart with every kind of colour blindness, so symbols come too.
    pub fn choose_theme(self, theme: Theme) {
        self.theme.set(theme);
        if theme == Theme::ColourBlind {
            self.symbols.set(true);
        }
    }

    fn palette(self) -> Palette {
        let built_in = self.theme.get().palette();
        built_in.unwrap_or_else(|| self.custom.get())
    }

    /// How the colour looks now, as `#rrggbb`.
    pub fn shade(self, colour: Colour) -> String {
        format!("#{:06x}", self.palette()[colour as usize] & 0xff_ffff)
    }

    /// Changes one colour of the custom theme.
    pub fn set_shade(self, colour: Colour, shade: &str) {
        if let Ok(shade) = u32::from_str_radix(shade.trim_start_matches('#'), 16) {
            let mut palette = self.custom.get();
            palette[colour as usize] = shade;
            self.custom.set(palette);
        }
    }
}
