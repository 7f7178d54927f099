//! Results in a backup. They are merged by their pages, which the file leaves out.

use tilework_engine::slide::stats::{GameResult, Measure, Page, Summary};

use super::{
    sessions::{DeletedSession, Session},
    store,
};
use crate::{
    data::{Category, Collection, Description, Export, Task},
    platform::{
        changes,
        database::{NewRow, Transaction},
        record::{self, Record},
        storage,
        storage_error::StorageError,
        time::Turns,
    },
    slide::wording,
    text::{self, exact_time, t},
    ui::Progress,
};

#[derive(Default)]
pub struct ResultCollection {
    results: Vec<GameResult>,
    /// Those that come back from Recently deleted with their results.
    sessions: Vec<Session>,
}

/// `Result of 25 Dec 2026, 14:05`
pub(super) fn name_of(result: &Summary) -> String {
    t!("trash.result", date = text::moment(result.ended))
}

impl Collection for ResultCollection {
    fn category(&self) -> Category {
        Category::Result
    }

    fn holds(&self, key: &str) -> bool {
        key.starts_with(GameResult::PREFIX) || key.starts_with(DeletedSession::PREFIX)
    }

    fn describe(&self, text: &str) -> Option<Description> {
        if let Ok(DeletedSession { session, results }) = record::decode(text) {
            return Some(Description {
                details: Category::Result.counted(results.len()),
                ..Description::named(session.name)
            });
        }
        let summary = *record::decode::<GameResult>(text).ok()?.summary();
        let outcome = match summary.standing.finished {
            true if summary.figure(Measure::Moves).is_none() => exact_time(summary.score.time),
            true => wording::plain_score(summary.score, summary.group.mode.is_timed()),
            false => t!("stats.not-finished"),
        };
        Some(Description {
            details: text::facts(&[summary.group.size.to_string(), outcome]),
            ..Description::named(name_of(&summary))
        })
    }

    fn export<'a>(&'a self, export: &'a mut dyn Export, progress: &'a Progress) -> Task<'a, ()> {
        Box::pin(async {
            let mut write = |found: Result<GameResult, String>| match found {
                Ok(result) => {
                    let row = store::row(&result);
                    export.add(&row.key, &row.text, None);
                }
                Err(key) => export.leave_out(&key, None),
            };
            store::for_each(progress, &mut write).await
        })
    }

    fn admit(&mut self, row: NewRow) -> Task<'_, ()> {
        Box::pin(async move {
            if row.key.starts_with(DeletedSession::PREFIX) {
                let (DeletedSession { session, results }, turns) =
                    (record::decode(&row.text)?, Turns::new());
                for text in results {
                    // One damaged result must not keep the others back.
                    self.results.extend(record::decode::<GameResult>(&text));
                    turns.give().await;
                }
                self.sessions.push(session);
                return Ok(());
            }
            let result: GameResult = record::decode(&row.text)?;
            let admitted = result
                .belongs_at(&row.key)
                .then(|| self.results.push(result));
            admitted.ok_or(StorageError::Unreadable)
        })
    }

    fn has_rows(&self) -> bool {
        !self.results.is_empty()
    }

    fn add_rows<'a>(
        &'a self,
        transaction: &'a Transaction,
        progress: &'a Progress,
    ) -> Task<'a, usize> {
        Box::pin(async {
            store::add(transaction, &self.results, &|done| progress.show(done)).await
        })
    }

    fn add_small<'a>(&'a self, _: &'a Progress) -> Task<'a, usize> {
        for session in &self.sessions {
            storage::offer(&session.key(), session.clone());
        }
        if self.has_rows() {
            changes::report_import(Page::PREFIX);
        }
        Box::pin(async { Ok(0) })
    }
}
