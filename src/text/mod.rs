//! Every word that a player sees or hears. The words themselves are in `locales/`.
//!
//! `t!("slide.gap", row = 2, column = 3)` is a message's text, and `msg!("id")` a constant that
//! stands for one.

pub mod catalogue;
mod errors;
mod locale;
mod pattern;
#[cfg(test)]
mod tests;

use std::{borrow::Cow, fmt::Display};

pub use errors::Words;
pub use locale::{
    day, day_in_words, decimal, exact_time, first_weekday, follow_language, is_right_to_left,
    isolated, moment, month, weekday,
};
use pattern::Part;

/// A message of the catalogue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Message {
    /// Where its id stands among all, which is where a translation has it.
    place: usize,
    english: &'static str,
}

type Arguments<'a> = &'a [(&'a str, &'a dyn Display)];

macro_rules! msg {
    ($id:literal $(, $name:ident)*) => {
        const { $crate::text::catalogue::find($id, &[$(stringify!($name)),*]) }
    };
}
pub(crate) use msg;

macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::msg!($id $(, $name)*)
            .with(&[$((stringify!($name), &$crate::text::t!(@value $name $($value)?))),*])
    };
}
pub(crate) use t;

impl Message {
    pub fn text(self) -> String {
        self.with(&[])
    }

    pub fn with(self, arguments: Arguments) -> String {
        let mut text = String::new();
        write(&mut text, &self.pattern(), arguments, None);
        text
    }

    /// English serves for a message that the translation lacks.
    fn pattern(self) -> Cow<'static, str> {
        locale::translation(self.place).map_or(self.english.into(), Cow::Owned)
    }
}

/// Sentences one after another, less any that are empty.
pub fn sentences(all: &[String]) -> String {
    joined(all, &t!("list.sentences"))
}

/// `a, b, c`, less any that are empty.
pub fn list(all: &[String]) -> String {
    items(all, &t!("list.separator"))
}

/// `a · b · c`, less any that are empty.
pub fn facts(all: &[String]) -> String {
    items(all, " · ")
}

/// The first so many, and then how many more there are.
pub fn first_of(all: &[String], limit: usize) -> Vec<String> {
    let more = (all.len() > limit).then(|| t!("list.more", count = all.len() - limit));
    all.iter().take(limit).cloned().chain(more).collect()
}

/// The name or the lesson of a shipped level, or a chapter's title, by the rest of its id.
pub fn of_level(id: &str) -> Option<String> {
    among(catalogue::LEVELS, id)
}

/// The title or the credit of a built-in picture, by the rest of its id.
pub fn of_picture(id: &str) -> Option<String> {
    among(catalogue::PICTURES, id)
}

fn among(messages: &[(&str, Message)], id: &str) -> Option<String> {
    let (_, message) = messages.iter().find(|(other, _)| *other == id)?;
    Some(message.text())
}

fn items(all: &[String], separator: &str) -> String {
    joined(
        &Vec::from_iter(all.iter().cloned().map(isolated)),
        separator,
    )
}

fn joined(all: &[String], separator: &str) -> String {
    let present = all.iter().map(String::as_str).filter(|it| !it.is_empty());
    present.collect::<Vec<_>>().join(separator)
}

/// `count` is what `#` stands for, within a plural.
fn write(text: &mut String, pattern: &str, arguments: Arguments, count: Option<u64>) {
    for part in pattern::parts(pattern) {
        let (name, kind, branches) = match part {
            Part::Placeholder {
                name,
                kind,
                branches,
            } => (name, kind, branches),
            Part::Text(words) => {
                let count = count.filter(|_| words.contains('#'));
                let counted = count.map(|count| words.replace('#', &locale::number(count)));
                locale::push(text, counted.as_deref().unwrap_or(words));
                continue;
            }
        };
        let value = arguments.iter().find(|(other, _)| *other == name);
        let value = value
            .map(|(_, value)| value.to_string())
            .unwrap_or_default();
        let branch = |selectors: &[&str]| {
            let find = |wanted: &&str| pattern::branches(branches).find(|it| it.0 == *wanted);
            selectors.iter().find_map(find).map_or("", |it| it.1)
        };
        match (kind, value.parse()) {
            ("select", _) => write(text, branch(&[&value, "other"]), arguments, count),
            ("plural", Ok(count)) => {
                let (exact, category) = (format!("={count}"), locale::plural_category(count));
                write(
                    text,
                    branch(&[&exact, &category, "other"]),
                    arguments,
                    Some(count),
                );
            }
            ("number", Ok(number)) => text.push_str(&locale::number(number)),
            _ => text.push_str(&isolated(value)),
        }
    }
}
