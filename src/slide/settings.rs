//! Slide's preferences: all that undo must leave alone.

use serde::{Deserialize, Serialize};
use tilework_engine::{
    Day,
    history::Millis,
    play::Challenge,
    slide::{Board, Deal, Difficulty, Mode, Size},
};

use crate::{
    game::Bindings,
    platform::{
        setting::{Setting, setting_types, settings},
        storage,
    },
    text::{Message, msg},
    ui::Choice,
};

settings! {
    pub struct Settings {
        size: Size = ("slide.size", Size::CLASSIC),
        difficulty: Difficulty = ("slide.difficulty", Difficulty::default()),
        mode: Mode = ("slide.mode", Mode::default()),
        /// Hides the clock and the par.
        relaxed: bool = ("slide.relaxed", false),
        /// `web/first-paint.js` reads it, and the background.
        classic_look: bool = ("slide.classic-look", false),
        /// The picture's id, once the player has chosen one.
        background: Option<String> = ("slide.background", None),
        numbers: bool = ("slide.numbers", true),
        /// Kept while the numbers are off, so that the toggle returns to the face that it left.
        plain_tiles: bool = ("slide.plain-tiles", false),
        classic_corner_numbers: bool = ("slide.corner-numbers", false),
        modern_corner_numbers: bool = ("slide.modern-corner-numbers", true),
        bevelled: bool = ("slide.bevelled", false),
        colours: Colours = ("slide.colours", Colours::None),
        neighbours_only: bool = ("slide.neighbours-only", false),
        pointing: Pointing = ("slide.pointing", Pointing::Press),
        keys_move_gap: bool = ("slide.keys-move-gap", false),
        /// Whether Hint names the method's next aim, and not the shortest way's next move.
        method_hints: bool = ("slide.method-hints", false),
        keys: Bindings = ("slide.keys", Bindings::default()),
        /// The position that was last recorded, saved or loaded.
        recorded: Option<Board> = ("slide.recorded", None),
        /// A day whose puzzle was begun and left. Only the first release writes it.
        daily_tried: Option<Day> = ("slide.daily-tried", None),
    }
}

setting_types!(Size, Difficulty, Mode, Colours, Pointing);
setting_types!(Option<Board>, Option<Day>, Option<FirstReleaseChallenge>);

impl Settings {
    pub fn face(self) -> Face {
        match (self.numbers.get(), self.plain_tiles.get()) {
            (true, true) => Face::Numbers,
            (true, false) => Face::Both,
            (false, _) => Face::Picture,
        }
    }

    /// Each look has its own, since they start out differently.
    pub fn corner_numbers(self) -> Setting<bool> {
        match self.classic_look.get() {
            true => self.classic_corner_numbers,
            false => self.modern_corner_numbers,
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
    const CHOICES: &[(Self, &str, Message)] = &[
        (Self::Both, "both", msg!("face.both")),
        (Self::Numbers, "numbers", msg!("face.numbers")),
        (Self::Picture, "picture", msg!("face.picture")),
    ];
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
    const CHOICES: &[(Self, &str, Message)] = &[
        (Self::None, "none", msg!("tile-colours.none")),
        (Self::Rows, "rows", msg!("tile-colours.rows")),
        (Self::Fringe, "fringe", msg!("tile-colours.fringe")),
    ];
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
    const CHOICES: &[(Self, &str, Message)] = &[
        (Self::Press, "press", msg!("pointing.press")),
        (Self::Drag, "drag", msg!("pointing.drag")),
        (Self::Hover, "hover", msg!("pointing.hover")),
    ];
}

/// The first release keeps the latest link's challenge as a setting, apart from its game.
#[derive(Clone, Serialize, Deserialize)]
struct FirstReleaseChallenge {
    deal: Deal,
    time: Option<Millis>,
    moves: u32,
}

pub fn first_release_challenge(deal: &Deal) -> Option<Challenge> {
    let stored: Option<FirstReleaseChallenge> = storage::load("setting.slide.challenge")?;
    let FirstReleaseChallenge { time, moves, .. } =
        stored.filter(|it| it.deal.repeated() == deal.repeated())?;
    Some(Challenge { time, moves })
}
