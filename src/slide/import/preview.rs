//! What a text would add, and what it would not.

use tilework_engine::slide::{
    Size,
    stats::{
        GameResult, Group,
        import::{Fault, Form, Known},
    },
};

use super::incoming::Incoming;
use crate::{
    platform::{storage_error::StorageError, time::Turns},
    slide::results::{sessions::tidied, store},
    text::{Words, t},
};

const FAULTS_SHOWN: usize = 5;

/// New results of one session of the text and one kind of game.
pub struct Batch {
    /// Empty if the text names none.
    pub session: String,
    pub group: Group,
    pub results: Vec<GameResult>,
}

pub struct Preview {
    pub form: Form,
    /// What its scrambles could be for, if it does not say; and what they were played on.
    pub sizes: Vec<Size>,
    pub size: Size,
    pub batches: Vec<Batch>,
    pub known: usize,
    pub undated: usize,
    pub of_other_puzzles: usize,
    pub faulty: usize,
    /// The first few, in words.
    pub faults: Vec<String>,
}

impl Preview {
    /// `size` is the player's choice for scrambles that fit several.
    pub async fn of(text: &str, size: Option<Size>) -> Result<Self, String> {
        let form = Form::of(text).ok_or_else(|| t!("import.unknown"))?;
        let (mut known, turns) = (known().await?, Turns::new());
        let sizes = form.sizes(text);
        let size = size
            .filter(|it| sizes.contains(it))
            .or(sizes.first().copied());
        let mut preview = Self {
            form,
            sizes,
            size: size.unwrap_or(Size::CLASSIC),
            batches: Vec::new(),
            known: 0,
            undated: 0,
            of_other_puzzles: 0,
            faulty: 0,
            faults: Vec::new(),
        };
        for entry in form.read(Incoming::context(text, preview.size)) {
            match entry.result {
                Ok(result) if known.admit(result.summary()) => {
                    preview.undated += usize::from(!entry.is_dated);
                    preview.add(tidied(&entry.session), result);
                }
                Ok(_) => preview.known += 1,
                Err(Fault::OtherPuzzle) => preview.of_other_puzzles += 1,
                Err(fault) => preview.leave_out(entry.place, &fault),
            }
            turns.give().await;
        }
        Ok(preview)
    }

    pub fn count(&self) -> usize {
        self.batches.iter().map(|it| it.results.len()).sum()
    }

    pub fn has_sessions(&self) -> bool {
        self.batches.iter().any(|it| !it.session.is_empty())
    }

    fn add(&mut self, session: String, result: GameResult) {
        let group = result.summary().group;
        match self
            .batches
            .iter_mut()
            .rfind(|it| it.group == group && it.session == session)
        {
            Some(batch) => batch.results.push(result),
            None => self.batches.push(Batch {
                session,
                group,
                results: vec![result],
            }),
        }
    }

    fn leave_out(&mut self, place: usize, fault: &Fault) {
        self.faulty += 1;
        if self.faults.len() < FAULTS_SHOWN {
            let is_line = self.form != Form::CsTimerJson;
            self.faults
                .push(t!("import.fault", is_line, place, cause = fault.words()));
        }
    }
}

async fn known() -> Result<Known, String> {
    match store::entries().await {
        (entries, None | Some(StorageError::Blocked)) => {
            let mut known = Known::default();
            entries
                .iter()
                .for_each(|(summary, _)| known.insert(summary));
            Ok(known)
        }
        (_, Some(error)) => Err(t!("stats.not-read", cause = error.words())),
    }
}

impl Words for Form {
    fn words(&self) -> String {
        match self {
            Self::SlidysimText | Self::SlidysimLinks => t!("import.from-slidysim"),
            Self::OwnCsv => t!("import.from-tilework"),
            _ => t!("import.from-cstimer"),
        }
    }
}

impl Words for Fault {
    fn words(&self) -> String {
        match self {
            Self::Time(text) => t!("import.not-a-time", text),
            Self::Date(text) => t!("import.not-a-date", text),
            Self::AmbiguousDate(text) => t!("import.ambiguous-date", text),
            Self::Unknown(text) => t!("import.not-known", text),
            Self::Position(error) => error.words(),
            Self::NoGame => t!("import.no-game"),
            Self::Solution => t!("import.wrong-solution"),
            _ => t!("import.damaged"),
        }
    }
}
