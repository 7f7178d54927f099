//! Slide's preferences: all that undo must leave alone.

use serde::{Deserialize, Serialize};
use tilework_engine::{
    Day,
    history::Millis,
    play::Challenge,
    slide::{Board, Deal, Difficulty, Mode, Size, stats::SessionId},
};

use crate::{
    game::{Bindings, versions},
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
        /// The one that results go to.
        session: SessionId = ("slide.session", 0),
        /// Whether the preset below stands in for the settings of the same names.
        speed: bool = ("slide.speed", false),
        speed_numbers: bool = ("slide.speed-numbers", true),
        speed_plain_tiles: bool = ("slide.speed-plain-tiles", true),
        speed_colours: Colours = ("slide.speed-colours", Colours::Fringe),
        speed_pointing: Pointing = ("slide.speed-pointing", Pointing::Hover),
        speed_neighbours_only: bool = ("slide.speed-neighbours-only", false),
        speed_relaxed: bool = ("slide.speed-relaxed", false),
        speed_animation: bool = ("slide.speed-animation", false),
    }
}

setting_types!(
    Difficulty,
    Pointing,
    Option<Day>,
    Option<FirstReleaseChallenge>
);
setting_types!(Size, up to versions::LATEST, versions::of_size);
setting_types!(Mode, up to versions::LATEST, versions::of_mode);
setting_types!(Colours, up to 2, |it| 1 + u32::from(it == Colours::Grids));
setting_types!(Option<Board>, up to versions::LATEST, |it| it.map_or(1, |it| versions::of_size(it.size())));

impl Settings {
    /// The same, but following the Speed preset while that is on.
    pub fn with_speed(self) -> Self {
        let speed = self.speed;
        Self {
            numbers: self.numbers.or_while(speed, self.speed_numbers),
            plain_tiles: self.plain_tiles.or_while(speed, self.speed_plain_tiles),
            colours: self.colours.or_while(speed, self.speed_colours),
            pointing: self.pointing.or_while(speed, self.speed_pointing),
            neighbours_only: (self.neighbours_only).or_while(speed, self.speed_neighbours_only),
            relaxed: self.relaxed.or_while(speed, self.speed_relaxed),
            ..self
        }
    }

    pub fn face(self) -> Face {
        match (self.numbers.get(), self.plain_tiles.get()) {
            (true, true) => Face::Numbers,
            (true, false) => Face::Both,
            (false, _) => Face::Picture,
        }
    }

    /// Whether the face is numbers alone, in the Speed preset or out of it.
    pub fn is_plain_in(self, speed: bool) -> bool {
        match speed {
            true => self.speed_numbers.get() && self.speed_plain_tiles.get(),
            false => self.numbers.usual() && self.plain_tiles.usual(),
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
    /// By the [step](super::grids) that the player is at.
    Grids,
}

impl Choice for Colours {
    const CHOICES: &[(Self, &str, Message)] = &[
        (Self::None, "none", msg!("tile-colours.none")),
        (Self::Rows, "rows", msg!("tile-colours.rows")),
        (Self::Fringe, "fringe", msg!("tile-colours.fringe")),
        (Self::Grids, "grids", msg!("tile-colours.grids")),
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
