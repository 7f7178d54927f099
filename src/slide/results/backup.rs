//! Results in a backup. They are merged by their pages, which the file leaves out.

use tilework_engine::slide::stats::{GameResult, Summary};

use super::store;
use crate::{
    data::{Category, Collection, Description, Export, Task},
    platform::{
        database::{NewRow, Transaction},
        record::{self, Record},
        storage_error::StorageError,
    },
    slide::wording,
    text::{self, t},
    ui::Progress,
};

#[derive(Default)]
pub struct ResultCollection(Vec<GameResult>);

/// `Result of 25 Dec 2026, 14:05`
pub(super) fn name_of(result: &Summary) -> String {
    t!("trash.result", date = text::moment(result.ended))
}

impl Collection for ResultCollection {
    fn category(&self) -> Category {
        Category::Result
    }

    fn holds(&self, key: &str) -> bool {
        key.starts_with(GameResult::PREFIX)
    }

    fn describe(&self, text: &str) -> Option<Description> {
        let summary = *record::decode::<GameResult>(text).ok()?.summary();
        let outcome = match summary.standing.finished {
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
            let result: GameResult = record::decode(&row.text)?;
            let admitted = result.belongs_at(&row.key).then(|| self.0.push(result));
            admitted.ok_or(StorageError::Unreadable)
        })
    }

    fn has_rows(&self) -> bool {
        !self.0.is_empty()
    }

    fn add_rows<'a>(
        &'a self,
        transaction: &'a Transaction,
        progress: &'a Progress,
    ) -> Task<'a, usize> {
        Box::pin(async { store::add(transaction, &self.0, &|done| progress.show(done)).await })
    }
}
