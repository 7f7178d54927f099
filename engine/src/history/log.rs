//! A log as text that is safe in a link: `0R.130D3.95z`.
//!
//! Each entry is the milliseconds since the entry before, then a move or one of the letters below.

use std::{fmt::Write, ops::Range};

use super::{Action, Event, Millis, MoveCode};
use crate::text::excerpt;

const SEPARATOR: char = '.';
const UNDO: &str = "z";
const REDO: &str = "y";
const PAUSE: &str = "p";
const HELP: &str = "h";

/// Why a log was refused. Entries count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LogError {
    /// The entry is not a time and an action.
    #[error("Entry {0} of the moves, “{1}”, can't be read.")]
    Unreadable(usize, String),
    /// The entry is well spelled, but the rules forbid it where it stands.
    #[error("Entry {0} of the moves is not possible in that position.")]
    Impossible(usize),
}

/// Writes a range of the events. The texts of neighbouring ranges join into the text of both.
pub fn write_log<M: MoveCode>(events: &[Event<M>], range: Range<usize>) -> String {
    let mut text = String::new();
    for (index, event) in events.iter().enumerate().take(range.end).skip(range.start) {
        let before = index.checked_sub(1).map(|before| events[before].at);
        if before.is_some() {
            text.push(SEPARATOR);
        }
        let _ = write!(text, "{}", event.at.saturating_sub(before.unwrap_or(0)));
        match &event.action {
            Action::Move(played) => played.write_code(&mut text),
            Action::Undo => text.push_str(UNDO),
            Action::Redo => text.push_str(REDO),
            Action::Pause => text.push_str(PAUSE),
            Action::Help => text.push_str(HELP),
        }
    }
    text
}

/// Reads the events of a log, without asking whether they can be played.
pub fn read_log<M: MoveCode>(log: &str) -> Result<Vec<Event<M>>, LogError> {
    let mut events = Vec::new();
    replay(log, |event| {
        events.push(event);
        true
    })?;
    Ok(events)
}

/// Hands each event to `accept`, and stops at the first that it refuses.
pub(crate) fn replay<M: MoveCode>(
    log: &str,
    mut accept: impl FnMut(Event<M>) -> bool,
) -> Result<(), LogError> {
    let mut clock = 0;
    for (entry, number) in log.split_terminator(SEPARATOR).zip(1..) {
        let event =
            read_entry(entry, clock).ok_or_else(|| LogError::Unreadable(number, excerpt(entry)))?;
        clock = event.at;
        if !accept(event) {
            return Err(LogError::Impossible(number));
        }
    }
    Ok(())
}

fn read_entry<M: MoveCode>(entry: &str, clock: Millis) -> Option<Event<M>> {
    let (wait, code) = entry.split_at(entry.find(|letter: char| !letter.is_ascii_digit())?);
    let action = match code {
        UNDO => Action::Undo,
        REDO => Action::Redo,
        PAUSE => Action::Pause,
        HELP => Action::Help,
        _ => Action::Move(M::from_code(code)?),
    };
    let at = clock.checked_add(wait.parse().ok()?)?;
    Some(Event { at, action })
}
