//! Slide's preferences: all that undo must leave alone.

use serde::{Deserialize, Serialize};
use tilework_engine::{
    Day,
    slide::{Difficulty, Mode, Size},
};

use super::commands::SlideCommand;
use crate::{
    platform::setting::Setting,
    ui::{Choice, Keymap},
};

#[derive(Clone, Copy)]
pub struct Settings {
    pub size: Setting<Size>,
    pub difficulty: Setting<Difficulty>,
    pub mode: Setting<Mode>,
    /// The picture's id, once the player has chosen one.
    pub background: Setting<Option<String>>,
    pub numbers: Setting<bool>,
    /// Kept while the numbers are off, so that the toggle returns to the face that it left.
    plain_tiles: Setting<bool>,
    pub corner_numbers: Setting<bool>,
    pub bevelled: Setting<bool>,
    pub colours: Setting<Colours>,
    pub neighbours_only: Setting<bool>,
    pub pointing: Setting<Pointing>,
    pub keys_move_gap: Setting<bool>,
    /// The latest day whose puzzle was begun and left.
    pub daily_tried: Setting<Option<Day>>,
    pub keymap: Keymap<SlideCommand>,
}

impl Settings {
    pub fn load() -> Self {
        Self {
            size: Setting::new("slide.size", Size::CLASSIC),
            difficulty: Setting::new("slide.difficulty", Difficulty::default()),
            mode: Setting::new("slide.mode", Mode::default()),
            background: Setting::new("slide.background", None),
            numbers: Setting::new("slide.numbers", true),
            plain_tiles: Setting::new("slide.plain-tiles", false),
            corner_numbers: Setting::new("slide.corner-numbers", false),
            bevelled: Setting::new("slide.bevelled", false),
            colours: Setting::new("slide.colours", Colours::None),
            neighbours_only: Setting::new("slide.neighbours-only", false),
            pointing: Setting::new("slide.pointing", Pointing::Press),
            keys_move_gap: Setting::new("slide.keys-move-gap", false),
            daily_tried: Setting::new("slide.daily-tried", None),
            keymap: Keymap::new("slide.keys"),
        }
    }

    pub fn face(self) -> Face {
        match (self.numbers.get(), self.plain_tiles.get()) {
            (true, true) => Face::Numbers,
            (true, false) => Face::Both,
            (false, _) => Face::Picture,
        }
    }

    pub fn set_face(self, face: Face) {
        self.numbers.set(face != Face::Picture);
        self.plain_tiles.set(face == Face::Numbers);
    }
}

/// What a tile shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Both,
    Numbers,
    Picture,
}

impl Choice for Face {
    const ALL: &[Self] = &[Self::Both, Self::Numbers, Self::Picture];

    fn label(self) -> &'static str {
        match self {
            Self::Both => "Picture and numbers",
            Self::Numbers => "Numbers only",
            Self::Picture => "Picture only",
        }
    }
}

/// What decides a tile's colour.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Colours {
    None,
    Rows,
    Fringe,
}

impl Choice for Colours {
    const ALL: &[Self] = &[Self::None, Self::Rows, Self::Fringe];

    fn label(self) -> &'static str {
        match self {
            Self::None => "None",
            Self::Rows => "By home row",
            Self::Fringe => "By fringe",
        }
    }
}

/// How a pointer moves tiles. A finger or a pen drags, except in hover play.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pointing {
    Press,
    Drag,
    Hover,
}

impl Choice for Pointing {
    const ALL: &[Self] = &[Self::Press, Self::Drag, Self::Hover];

    fn label(self) -> &'static str {
        match self {
            Self::Press => "Move on press",
            Self::Drag => "Drag",
            Self::Hover => "Hover play",
        }
    }
}

impl Choice for Difficulty {
    const ALL: &[Self] = &Difficulty::ALL;

    fn label(self) -> &'static str {
        self.name()
    }
}

impl Choice for Mode {
    const ALL: &[Self] = Mode::ALL;

    fn label(self) -> &'static str {
        self.name()
    }
}
