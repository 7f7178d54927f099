//! Keys that stand for commands, which the player can rebind.

use std::marker::PhantomData;

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::Choice;
use crate::platform::{page, setting::Setting};

/// Something that a key can do.
pub trait Command: Choice {
    /// What the stored bindings call it.
    fn id(self) -> &'static str;

    /// Keys as [`key_name`] spells them.
    fn default_keys(self) -> &'static [&'static str];

    /// Whether holding the key does it again and again.
    fn repeats(self) -> bool;
}

#[derive(Clone, Copy)]
pub struct Keymap<C> {
    /// The player's own keys, by the command's id.
    rebound: Setting<Vec<(String, String)>>,
    commands: PhantomData<C>,
}

impl<C: Command> Keymap<C> {
    pub fn new(setting: &'static str) -> Self {
        Self {
            rebound: Setting::new(setting, Vec::new()),
            commands: PhantomData,
        }
    }

    /// The player's key for the command; or else its default keys, less those given to others.
    pub fn keys(self, command: C) -> Vec<String> {
        let rebound = self.rebound.get();
        if let Some((_, key)) = rebound.iter().find(|(id, _)| id == command.id()) {
            return vec![key.clone()];
        }
        let defaults = command.default_keys().iter().map(|&key| key.to_owned());
        defaults
            .filter(|key| rebound.iter().all(|(_, taken)| taken != key))
            .collect()
    }

    pub(super) fn rebind(self, command: C, key: String) {
        let mut rebound = self.rebound.get();
        rebound.retain(|(id, taken)| id != command.id() && *taken != key);
        rebound.push((command.id().to_owned(), key));
        self.rebound.set(rebound);
    }

    pub(super) fn is_rebound(self) -> bool {
        !self.rebound.get().is_empty()
    }

    pub(super) fn restore_defaults(self) {
        self.rebound.set(Vec::new());
    }

    /// Runs the commands whose keys are pressed, until the calling component goes.
    pub fn listen(self, run: impl Fn(C) + 'static) {
        page::listen(ev::keydown, move |event| {
            let Some(key) = key_name(&event).filter(|key| is_for_game(&event, key)) else {
                return;
            };
            if let Some(&command) = C::ALL
                .iter()
                .find(|&&command| self.keys(command).contains(&key))
            {
                event.prevent_default();
                if command.repeats() || !event.repeat() {
                    run(command);
                }
            }
        });
    }
}

/// `W`, `↑`, `Space`, `Ctrl+Z`; or `None` for a key that belongs to the browser.
pub(super) fn key_name(event: &ev::KeyboardEvent) -> Option<String> {
    // Autofill sends a `keydown` that has no key.
    let key = event.dyn_ref::<ev::KeyboardEvent>()?.key();
    let name = match key.as_str() {
        "ArrowUp" => "↑".to_owned(),
        "ArrowDown" => "↓".to_owned(),
        "ArrowLeft" => "←".to_owned(),
        "ArrowRight" => "→".to_owned(),
        " " => "Space".to_owned(),
        "Enter" | "Backspace" | "Delete" | "Escape" => key,
        _ if key.chars().count() != 1 => return None,
        _ if key.is_ascii() => key.to_ascii_uppercase(),
        // In another alphabet, a letter key goes by its place.
        _ => event.code().strip_prefix("Key").map_or(key, str::to_owned),
    };
    if event.alt_key() {
        return None;
    }
    match (event.ctrl_key() || event.meta_key(), name.as_str()) {
        (false, _) => Some(name),
        (true, "Z") if event.shift_key() => Some("Ctrl+Shift+Z".to_owned()),
        (true, "Z") => Some("Ctrl+Z".to_owned()),
        (true, _) => None,
    }
}

/// Fields and dialogs keep all their keys; buttons and links keep the ones that press them.
fn is_for_game(event: &ev::KeyboardEvent, key: &str) -> bool {
    let keepers = match key {
        "Space" | "Enter" => "input, textarea, select, button, a, summary",
        _ => "input, textarea, select",
    };
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    !event.default_prevented()
        && !matches!(document().query_selector("dialog[open]"), Ok(Some(_)))
        && target.is_none_or(|target| !matches!(target.closest(keepers), Ok(Some(_))))
}
