//! Slide's sheets, and which of them are open.

use leptos::prelude::*;
use tilework_engine::slide::import::Reading;

use crate::text::{Message, msg};

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    Menu,
    NewGame,
    Help,
    Settings,
    Unfinished,
    Paste,
    Positions,
    Pictures,
    Bests,
    WinDetails,
    Send,
    Embed,
    Readings,
    Sessions,
    Solves,
    Average,
}

impl Sheet {
    /// With their titles. The menu is first, so that it closes before the one it leads to opens.
    pub const ALL: [(Self, Message); 16] = [
        (Self::Menu, msg!("action.more")),
        (Self::NewGame, msg!("new-game.title")),
        (Self::Help, msg!("action.help")),
        (Self::Settings, msg!("action.settings")),
        (Self::Unfinished, msg!("unfinished.title")),
        (Self::Paste, msg!("paste.title")),
        (Self::Positions, msg!("positions.title")),
        (Self::Pictures, msg!("pictures.title")),
        (Self::Bests, msg!("bests.title")),
        (Self::WinDetails, msg!("win.details")),
        (Self::Send, msg!("send.title")),
        (Self::Embed, msg!("embed.title")),
        (Self::Readings, msg!("readings.title")),
        (Self::Sessions, msg!("sessions.title")),
        (Self::Solves, msg!("speed.sheet")),
        (Self::Average, msg!("speed.average")),
    ];
}

#[derive(Clone, Copy)]
pub struct OpenSheets {
    open: [RwSignal<bool>; Sheet::ALL.len()],
    /// The text in the Paste sheet. It outlives that, which a stray tap can close.
    pub solution: RwSignal<String>,
    /// What the Readings sheet asks about.
    pub readings: StoredValue<Vec<Reading>>,
    /// The warning about the latest text that was not loaded, which the next text ends.
    pub refusal: StoredValue<String>,
}

impl OpenSheets {
    pub fn new() -> Self {
        Self {
            open: std::array::from_fn(|_| RwSignal::new(false)),
            solution: RwSignal::default(),
            readings: StoredValue::default(),
            refusal: StoredValue::default(),
        }
    }

    pub fn signal(self, sheet: Sheet) -> RwSignal<bool> {
        self.open[sheet as usize]
    }

    pub fn open(self, sheet: Sheet) {
        self.signal(sheet).set(true);
    }

    pub fn close_all(self) {
        self.open.iter().for_each(|open| open.set(false));
    }
}
