//! Results that other programs have written, and our own table.
//!
//! [`Form::of`] recognises a text. Each form's reader cuts it into solves as the text states them,
//! and `solve` checks each one and makes a result of it.

mod cstimer;
mod figures;
mod known;
mod own_csv;
mod slidysim;
mod slidysim_link;
mod solve;
mod table;

use super::{GameResult, Timestamp};
use crate::{
    slide::{PositionError, Size},
    text::trimmed,
};
pub use known::Known;
use solve::Solve;

/// The longest text that is read, in bytes.
pub const MAX_TEXT: usize = 32 << 20;

/// A title or a summary may stand above the results, of up to this many lines.
const OPENING_LINES: usize = 200;

/// The solves of a text, each with its [place](Entry::place).
type Solves<'a> = Box<dyn Iterator<Item = (usize, Result<Solve, Fault>)> + 'a>;

/// Whether a line shows that its text is of some form.
type LineTest = fn(&str) -> bool;

/// A way to write results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// An average or a single, as slidysim copies it.
    SlidysimText,
    /// slidysim's replay links.
    SlidysimLinks,
    /// csTimer's "Export to file".
    CsTimerJson,
    /// csTimer's table of a session.
    CsTimerCsv,
    /// The list of times that csTimer copies.
    CsTimerList,
    /// What [`csv`](super::csv) writes.
    OwnCsv,
}

/// What a text does not say.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// Results with no date get this one.
    pub now: Timestamp,
    /// The moment of a local date and time, which is spelled `2026-12-25T14:05:09`.
    pub moment: fn(&str) -> Option<Timestamp>,
    /// What scrambles are played on, where the text names no puzzle: one of [`Form::sizes`].
    pub size: Size,
    /// The text.
    pub text: &'a str,
}

/// A solve of a text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Its line, from 1; in csTimer's export, its number among all the solves.
    pub place: usize,
    /// The name of its session, if the text has one.
    pub session: String,
    /// Whether the text dates it.
    pub is_dated: bool,
    /// The result, or why there is none.
    pub result: Result<GameResult, Fault>,
}

/// Why a solve was left out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It is cut short, or its parts are not where the form has them.
    #[error("It is cut short or damaged.")]
    Damaged,
    /// It is of a cube, say.
    #[error("It is not of a sliding puzzle.")]
    OtherPuzzle,
    /// The text is no time.
    #[error("“{0}” is not a time.")]
    Time(String),
    /// The text is no date, or one that is still to come.
    #[error("“{0}” is not a past date.")]
    Date(String),
    /// The day and the month could be either way round.
    #[error("In “{0}”, the day can't be told from the month.")]
    AmbiguousDate(String),
    /// The text is none of the values that its column has.
    #[error("“{0}” is not known here.")]
    Unknown(String),
    /// The position or the scramble is wrong.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// There is no position, or it is in order already, or there are not as many as the mode has.
    #[error("Its positions don't make a game.")]
    NoGame,
    /// The moves can't be played, or don't end as the result says.
    #[error("The solution does not fit the position.")]
    Solution,
}

impl Form {
    /// The form of a text that holds results. Its first few thousand bytes are enough to tell.
    pub fn of(text: &str) -> Option<Self> {
        let opening = || lines(text).take(OPENING_LINES).map(|(_, line)| line);
        let tests: [(Self, LineTest); 5] = [
            (Self::OwnCsv, own_csv::is_heading),
            (Self::CsTimerCsv, cstimer::is_heading),
            (Self::SlidysimLinks, slidysim_link::is_in),
            (Self::CsTimerList, cstimer::is_listed),
            (Self::SlidysimText, slidysim::is_row),
        ];
        match tests.into_iter().find(|(_, test)| opening().any(test)) {
            _ if cstimer::is_json(text) => Some(Self::CsTimerJson),
            Some((form, _)) => Some(form),
            None => slidysim::has_single(&Vec::from_iter(opening())).then_some(Self::SlidysimText),
        }
    }

    /// The sizes that the text's scrambles could be for. It is empty if the text names its puzzles.
    pub fn sizes(self, text: &str) -> Vec<Size> {
        match self {
            Self::CsTimerCsv | Self::CsTimerList => cstimer::sizes(self.solves(text)),
            _ => Vec::new(),
        }
    }

    /// The solves in the text's order, read one at a time so that the caller can pause.
    ///
    /// A result's id is settled by its boards and its time, so reading it again gives the same.
    pub fn read(self, context: Context<'_>) -> impl Iterator<Item = Entry> {
        let mut latest = (0, 0);
        self.solves(context.text).map(move |(place, solve)| {
            let solve = solve.as_ref().map_err(Fault::clone);
            let result = solve.clone().and_then(|solve| {
                let stated = solve.ended(&context)?;
                // Solves of one minute have the same date, and must keep their order.
                latest = (stated, if latest.0 == stated { latest.1 + 1 } else { 0 });
                solve.result(stated + latest.1, context.size)
            });
            Entry {
                place,
                is_dated: solve.as_ref().is_ok_and(|it| it.date.is_some()),
                session: solve.map(|it| it.session.clone()).unwrap_or_default(),
                result,
            }
        })
    }

    fn solves(self, text: &str) -> Solves<'_> {
        match self {
            Self::SlidysimText => slidysim::solves(text),
            Self::SlidysimLinks => slidysim_link::solves(text),
            Self::CsTimerJson => cstimer::json_solves(text),
            Self::CsTimerCsv => cstimer::csv_solves(text),
            Self::CsTimerList => cstimer::listed_solves(text),
            Self::OwnCsv => own_csv::solves(text),
        }
    }
}

/// The lines that have something on them, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let all = text
        .split('\n')
        .flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(all.map(trimmed)).filter(|it| !it.1.is_empty())
}
