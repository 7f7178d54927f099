//! Summaries packed into a few records, because reading one record for each is too slow.
//!
//! A summary's id settles its page, so keeping or deleting a result rewrites one small page.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{
    GameResult, Group, ResultId, SessionId, Source, Standing, Summary, id::write_base_36,
    result::LATEST,
};
use crate::slide::{Mode, Score, Size};

/// The numbers that one summary is stored as.
type Numbers = [u64; 10];

/// The last number has the standing in so many bits, and the session above them.
const STANDING_BITS: u32 = 5;

/// The summaries whose ids name this page, in no order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Page {
    summaries: Vec<Summary>,
    /// One for each summary.
    sessions: Vec<SessionId>,
}

impl Page {
    /// How many there can be. It is prime, so that ids with a pattern still spread evenly.
    pub const COUNT: usize = 251;

    /// What it holds.
    pub fn summaries(&self) -> &[Summary] {
        &self.summaries
    }

    /// The same, each with the session of its result.
    pub fn entries(&self) -> impl Iterator<Item = (Summary, SessionId)> {
        (self.summaries.iter().copied()).zip(self.sessions.iter().copied())
    }

    /// Lists the result, and returns what to store; or `None` if it is no news.
    ///
    /// A win replaces the abandoned game of the same id, and so does abandoning it again further
    /// on. Two tabs can both win one attempt, and the second win is then kept as a repeat.
    pub fn admit<'a>(&mut self, result: &'a GameResult) -> Option<Cow<'a, GameResult>> {
        let new = *result.summary();
        match self.summaries.iter().find(|old| old.id == new.id) {
            None => {}
            Some(_) if result.is_imported() => return None,
            Some(old) if !old.standing.finished && is_further(&new, old) => self.remove(new.id),
            Some(_) if !new.standing.finished => return None,
            Some(old) if old.ended == new.ended => return None,
            Some(_) => {
                let second = result.as_second_win()?;
                return self.admit(&second).map(Cow::into_owned).map(Cow::Owned);
            }
        }
        self.push(new, result.session());
        Some(Cow::Borrowed(result))
    }

    /// Forgets a result.
    pub fn remove(&mut self, id: ResultId) {
        while let Some(index) = self.summaries.iter().position(|it| it.id == id) {
            self.summaries.remove(index);
            self.sessions.remove(index);
        }
    }

    fn push(&mut self, summary: Summary, session: SessionId) {
        self.summaries.push(summary);
        self.sessions.push(session);
    }
}

fn is_further(new: &Summary, old: &Summary) -> bool {
    let progress = |it: &Summary| (it.score.time, it.score.moves, it.ended);
    new.standing.finished || (new.score != old.score && progress(new) > progress(old))
}

/// The number that a mode is stored as. No code may change, or be used again.
fn mode_code(mode: Mode) -> u64 {
    match mode {
        Mode::Classic => 0,
        Mode::Marathon3 => 1,
        Mode::Marathon5 => 2,
        Mode::Marathon10 => 3,
        Mode::Relay => 4,
        Mode::Blindfold => 5,
        Mode::FewestMoves => 6,
        Mode::Marathon25 => 7,
        Mode::Marathon42 => 8,
        Mode::Marathon100 => 9,
        Mode::WidthRelay => 10,
        Mode::HeightRelay => 11,
    }
}

impl From<Page> for String {
    fn from(page: Page) -> Self {
        let mut text = String::new();
        for (summary, session) in page.entries() {
            for number in pack(&summary, session) {
                write_base_36(number, &mut text);
                text.push(' ');
            }
        }
        text
    }
}

impl TryFrom<String> for Page {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        read(text.as_bytes()).ok_or("The summaries can't be read.")
    }
}

/// One pass over the bytes: opening the statistics spends most of its time here.
fn read(text: &[u8]) -> Option<Page> {
    /// No number that is stored is this large, and one more digit can't overflow it.
    const TOO_LARGE: u64 = u64::MAX / 36;
    let mut page = Page::default();
    let (mut numbers, mut filled, mut number) = (Numbers::default(), 0, 0);
    for &byte in text {
        match byte {
            b' ' => {
                numbers[filled] = number;
                (filled, number) = (filled + 1, 0);
                if filled == numbers.len() {
                    let session = numbers[filled - 1] >> STANDING_BITS;
                    page.push(unpack(numbers)?, session.try_into().ok()?);
                    filled = 0;
                }
            }
            _ if number >= TOO_LARGE => return None,
            b'0'..=b'9' => number = number * 36 + (byte - b'0') as u64,
            b'a'..=b'z' => number = number * 36 + (byte - b'a' + 10) as u64,
            _ => return None,
        }
    }
    (filled == 0 && number == 0).then_some(page)
}

fn pack(summary: &Summary, session: SessionId) -> Numbers {
    let Summary { group, score, .. } = summary;
    let source = Source::ALL.iter().position(|&other| other == group.source);
    let Standing {
        finished,
        paused,
        helped,
        undone,
        repeated,
    } = summary.standing;
    let bits = [repeated, undone, helped, paused, finished];
    [
        summary.id.0,
        summary.ended,
        group.size.cols() as u64,
        group.size.rows() as u64,
        source.unwrap_or(0) as u64,
        mode_code(group.mode),
        score.time.into(),
        score.moves.into(),
        score.slides.into(),
        bits.into_iter()
            .fold(session.into(), |all, bit| all * 2 + u64::from(bit)),
    ]
}

fn unpack(numbers: Numbers) -> Option<Summary> {
    let [
        id,
        ended,
        cols,
        rows,
        source,
        mode,
        time,
        moves,
        slides,
        bits,
    ] = numbers;
    let small = |number: u64| usize::try_from(number).ok();
    Some(Summary {
        id: ResultId::from_number(id)?,
        ended: (ended <= LATEST).then_some(ended)?,
        group: Group {
            size: Size::new(small(cols)?, small(rows)?).ok()?,
            source: *Source::ALL.get(small(source)?)?,
            mode: *Mode::ALL.iter().find(|&&it| mode_code(it) == mode)?,
        },
        score: Score {
            time: time.try_into().ok()?,
            moves: moves.try_into().ok()?,
            slides: slides.try_into().ok()?,
        },
        standing: Standing {
            finished: bits & 1 != 0,
            paused: bits & 2 != 0,
            helped: bits & 4 != 0,
            undone: bits & 8 != 0,
            repeated: bits & 16 != 0,
        },
    })
}
