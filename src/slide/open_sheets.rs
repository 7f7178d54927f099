//! Slide's sheets, and which of them are open.

use leptos::prelude::*;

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
}

impl Sheet {
    /// With their titles. The menu is first, so that it closes before the one it leads to opens.
    pub const ALL: [(Self, Message); 12] = [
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
    ];
}

#[derive(Clone, Copy)]
pub struct OpenSheets([RwSignal<bool>; Sheet::ALL.len()]);

impl OpenSheets {
    pub fn new() -> Self {
        Self(std::array::from_fn(|_| RwSignal::new(false)))
    }

    pub fn signal(self, sheet: Sheet) -> RwSignal<bool> {
        self.0[sheet as usize]
    }

    pub fn open(self, sheet: Sheet) {
        self.signal(sheet).set(true);
    }

    pub fn close_all(self) {
        self.0.iter().for_each(|open| open.set(false));
    }
}
