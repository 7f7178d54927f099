//! The keys that a player has chosen, and which shortcut a key then stands for.

use serde::{Deserialize, Serialize};

use super::key::Key;
use crate::{
    game::commands::Shortcut,
    platform::{
        record::{Envelope, Record},
        setting,
    },
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(Vec<Binding>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Binding {
    command: String,
    key: String,
    /// The key's place, for a shortcut that goes by that.
    code: Option<String>,
}

impl Binding {
    fn matches(&self, key: &Key) -> bool {
        match &self.code {
            Some(code) if !key.code.is_empty() => *code == key.code,
            _ => self.key == key.name,
        }
    }
}

impl Bindings {
    /// The index of the shortcut that the key stands for. A choice comes before a usual key, and a
    /// place before a letter.
    pub(super) fn find(&self, shortcuts: &[Shortcut], key: &Key) -> Option<usize> {
        let position = |test: &dyn Fn(&Shortcut) -> bool| shortcuts.iter().position(test);
        position(&|it| self.chosen(it).is_some_and(|chosen| chosen.matches(key)))
            .or_else(|| position(&|it| it.by_place && self.usual(it).contains(&key.place())))
            .or_else(|| position(&|it| !it.by_place && self.usual(it).contains(&&*key.name)))
    }

    /// The names of a shortcut's keys.
    pub(super) fn keys(&self, shortcut: &Shortcut) -> Vec<String> {
        let usual = self.usual(shortcut).iter().copied();
        let free = usual.filter(|usual| self.0.iter().all(|taken| taken.key != *usual));
        let chosen = self.chosen(shortcut).map(|chosen| chosen.key.as_str());
        chosen.into_iter().chain(free).map(str::to_owned).collect()
    }

    pub(super) fn bind(&mut self, shortcut: &Shortcut, key: &Key) {
        self.0
            .retain(|old| old.command != shortcut.id && !old.matches(key));
        self.0.push(Binding {
            command: shortcut.id.to_owned(),
            key: key.name.clone(),
            code: Some(key.code.clone()).filter(|code| shortcut.by_place && !code.is_empty()),
        });
    }

    fn chosen(&self, shortcut: &Shortcut) -> Option<&Binding> {
        self.0.iter().find(|binding| binding.command == shortcut.id)
    }

    fn usual(&self, shortcut: &Shortcut) -> &'static [&'static str] {
        let replaced = usize::from(self.chosen(shortcut).is_some());
        shortcut.keys.get(replaced..).unwrap_or_default()
    }
}

/// Version 1 is pairs of command and key, with no places.
impl Record for Bindings {
    const PREFIX: &str = setting::PREFIX;
    const VERSION: u32 = 2;

    fn upgrade(_version: u32, data: &str) -> Option<Self> {
        let pairs: Vec<(String, String)> = serde_json::from_str(data).ok()?;
        let binding = |(command, key)| Binding {
            command,
            key,
            code: None,
        };
        Some(Self(pairs.into_iter().map(binding).collect()))
    }

    fn encode(&self) -> Envelope {
        match self.0.iter().all(|binding| binding.code.is_none()) {
            true => Envelope::new(
                1,
                &Vec::from_iter(self.0.iter().map(|it| (&it.command, &it.key))),
            ),
            false => Envelope::new(Self::VERSION, self),
        }
    }
}

#[cfg(test)]
mod tests {
    use tilework_engine::Direction;

    use super::*;
    use crate::{
        game::commands::{HINT, UNDO, movement},
        platform::record::decode,
    };

    const UP: Shortcut = movement(Direction::Up, HINT.label);
    const ALL: [Shortcut; 3] = [UNDO, UP, HINT];

    fn find(bindings: &Bindings, typed: &str, code: &str) -> Option<&'static str> {
        Some(ALL[bindings.find(&ALL, &Key::new(typed, code)?)?].id)
    }

    #[test]
    fn movement_goes_by_place_and_the_rest_by_letter() {
        for (typed, code, expected) in [
            ("w", "KeyW", Some("up")),
            ("w", "", Some("up")),
            ("z", "KeyW", Some("up")),
            ("'", "KeyW", Some("up")),
            ("w", "KeyZ", Some("undo")),
            ("z", "KeyY", Some("undo")),
            ("р", "KeyH", Some("hint")),
            ("w", "Comma", None),
        ] {
            assert_eq!(
                find(&Bindings::default(), typed, code),
                expected,
                "{typed} at {code}"
            );
        }
    }

    #[test]
    fn a_new_key_replaces_the_letter_and_leaves_the_arrow() {
        let mut bindings = Bindings::default();
        bindings.bind(&UP, &Key::new("h", "KeyH").unwrap());
        assert_eq!(bindings.keys(&UP), ["H", "↑"]);
        assert!(bindings.keys(&HINT).is_empty());
        assert_eq!(find(&bindings, "d", "KeyH"), Some("up"));
        assert_eq!(find(&bindings, "w", "KeyW"), None);
    }

    #[test]
    fn version_1_is_read_and_is_written_until_a_place_is_needed() {
        let first = r#"{"version":1,"data":[["undo","U"]]}"#;
        let mut bindings: Bindings = decode(first).unwrap();
        assert_eq!(bindings.encode().to_text(), first);
        bindings.bind(&UP, &Key::new("i", "KeyI").unwrap());
        let second = include_str!("../../../end2end/fixtures/v2/keys.json").trim();
        assert_eq!(bindings.encode().to_text(), second);
        assert_eq!(decode(second), Ok(bindings));
    }
}
