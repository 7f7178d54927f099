//! A key that was pressed.

use leptos::ev;
use wasm_bindgen::JsCast;

#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    /// What is printed on it: `W`, `↑`, `Space`, `Ctrl+Z`.
    pub name: String,
    /// Where it is, as the browser's `code`. It is empty with Ctrl, and on a keyboard on screen.
    pub code: String,
}

impl Key {
    /// `None` for a key that belongs to the browser.
    pub fn of(event: &ev::KeyboardEvent) -> Option<Self> {
        // Autofill sends a `keydown` that has no key.
        let event = event
            .dyn_ref::<ev::KeyboardEvent>()
            .filter(|it| !it.alt_key())?;
        let key = Self::new(&event.key(), &event.code())?;
        let name = match (event.ctrl_key() || event.meta_key(), key.name.as_str()) {
            (false, _) => return Some(key),
            (true, "Z") if event.shift_key() => "Ctrl+Shift+Z",
            (true, "Z") => "Ctrl+Z",
            (true, _) => return None,
        };
        Some(Self {
            name: name.to_owned(),
            code: String::new(),
        })
    }

    pub fn new(typed: &str, code: &str) -> Option<Self> {
        let name = match (typed, code) {
            ("ArrowUp", _) => "↑",
            ("ArrowDown", _) => "↓",
            ("ArrowLeft", _) => "←",
            ("ArrowRight", _) => "→",
            (" ", _) => "Space",
            ("Enter" | "Backspace" | "Delete" | "Escape", _) => typed,
            _ if typed.chars().count() != 1 => return None,
            // AZERTY has Z where the key for up is, so its W stands in.
            ("w" | "W", "KeyZ") => "Z",
            _ if typed.is_ascii() => &typed.to_ascii_uppercase(),
            // In another alphabet, a key is named after its place.
            (_, "Comma") => ",",
            (_, "Period") => ".",
            _ => code.strip_prefix("Key").unwrap_or(typed),
        };
        Some(Self {
            name: name.to_owned(),
            code: code.to_owned(),
        })
    }

    /// The name of the key in this place on a US keyboard, as far as letters go.
    pub fn place(&self) -> &str {
        let is_letter = matches!(self.name.as_bytes(), [b'A'..=b'Z']);
        match self.code.strip_prefix("Key") {
            Some(letter) => letter,
            None if is_letter && !self.code.is_empty() => &self.code,
            None => &self.name,
        }
    }
}
