//! Keys that stand for commands, which the player can rebind.

mod bindings;
mod key;

use leptos::{ev, prelude::*};

use super::commands::{Command, Shortcut};
use crate::{
    platform::{page, setting::Setting},
    ui::focus,
};
pub use bindings::Bindings;
pub(super) use key::Key;

#[derive(Clone, Copy)]
pub struct Keymap {
    pub(super) shortcuts: StoredValue<Vec<Shortcut>>,
    bindings: Setting<Bindings>,
}

impl Keymap {
    /// Runs the commands whose keys are pressed, until the calling component goes.
    pub fn listen<P: Copy + 'static>(
        bindings: Setting<Bindings>,
        commands: &[Command<P>],
        page: P,
    ) -> Self {
        let shortcuts = StoredValue::new(commands.iter().map(|it| it.0).collect());
        let keymap = Self {
            shortcuts,
            bindings,
        };
        let commands = commands.to_vec();
        page::listen(ev::keydown, move |event| {
            if let Some(index) = keymap.pressed(&event) {
                commands[index].1(page);
            }
        });
        keymap
    }

    pub(super) fn keys(self, shortcut: &Shortcut) -> Vec<String> {
        self.bindings.get().keys(shortcut)
    }

    /// Returns the shortcut that has lost the key, if one has.
    pub(super) fn rebind(self, shortcut: &Shortcut, key: &Key) -> Option<Shortcut> {
        let (mut bindings, shortcuts) = (self.bindings.get(), self.shortcuts.read_value());
        let loser = bindings.find(&shortcuts, key).map(|index| shortcuts[index]);
        bindings.bind(shortcut, key);
        self.bindings.set(bindings);
        loser.filter(|loser| loser != shortcut)
    }

    pub(super) fn is_rebound(self) -> bool {
        self.bindings.get() != Bindings::default()
    }

    pub(super) fn restore_defaults(self) {
        self.bindings.set(Bindings::default());
    }

    /// The index of the command to run.
    fn pressed(self, event: &ev::KeyboardEvent) -> Option<usize> {
        let key = Key::of(event).filter(|key| focus::claim(event, &key.name))?;
        let shortcuts = self.shortcuts.read_value();
        let index = self.bindings.get().find(&shortcuts, &key)?;
        event.prevent_default();
        (shortcuts[index].repeats || !event.repeat()).then_some(index)
    }
}
