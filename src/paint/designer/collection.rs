//! Unsaved work in a backup. It goes to the designer, or to My levels if that has work of its own.

use super::{saving::keep_draft, user_level::title, work::Work};
use crate::{
    data::{Category, Collection, Description, Export, Task},
    platform::{
        changes,
        database::{NewRow, Transaction},
        record::{self, Record},
        storage,
        storage_error::StorageError,
    },
    ui::Progress,
};

#[derive(Default)]
pub struct DesignCollection {
    for_designer: Option<Work>,
    for_library: Vec<Work>,
}

fn unsaved_work() -> Result<Option<Work>, StorageError> {
    let work = storage::read(Work::PREFIX)?.map(|it| it.decode::<Work>());
    Ok(work.transpose()?.filter(|it| it.unsaved && !it.is_blank()))
}

impl Collection for DesignCollection {
    fn category(&self) -> Category {
        Category::Design
    }

    fn holds(&self, key: &str) -> bool {
        key == Work::PREFIX
    }

    fn describe(&self, text: &str) -> Option<Description> {
        let work: Work = record::decode(text).ok()?;
        Some(Description::named(title(&work.level)))
    }

    fn export<'a>(&'a self, export: &'a mut dyn Export, _: &'a Progress) -> Task<'a, ()> {
        Box::pin(async {
            match unsaved_work() {
                Ok(Some(work)) => export.add(Work::PREFIX, &work.encode().to_text(), None),
                Ok(None) => {}
                Err(StorageError::Unreadable) => export.leave_out(Work::PREFIX, None),
                Err(error) => return Err(error),
            }
            Ok(())
        })
    }

    fn admit(&mut self, row: NewRow) -> Task<'_, ()> {
        Box::pin(async move {
            let theirs: Work = record::decode(&row.text)?;
            if !theirs.belongs_at(&row.key) {
                return Err(StorageError::Unreadable);
            }
            match unsaved_work() {
                Ok(Some(ours)) if ours.is_same_as(&theirs.to_save()) => {}
                Ok(None) if self.for_designer.is_none() => self.for_designer = Some(theirs),
                _ => self.for_library.push(theirs),
            }
            Ok(())
        })
    }

    fn has_rows(&self) -> bool {
        !self.for_library.is_empty()
    }

    fn add_rows<'a>(&'a self, transaction: &'a Transaction, _: &'a Progress) -> Task<'a, usize> {
        Box::pin(async {
            let mut news = 0;
            for work in &self.for_library {
                news += usize::from(keep_draft(transaction, work).await?.is_some());
            }
            Ok(news)
        })
    }

    fn add_small<'a>(&'a self, _: &'a Progress) -> Task<'a, usize> {
        Box::pin(async {
            let Some(work) = &self.for_designer else {
                return Ok(0);
            };
            let written = storage::write(Work::PREFIX, work.encode(), Work::VERSION);
            changes::report_import(Work::PREFIX);
            written.map(|()| 1)
        })
    }
}
