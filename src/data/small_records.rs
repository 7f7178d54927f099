//! Settings, scores and the like in a backup. Each kind says how two of its records merge.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::collection::{Category, Collection, Export, Task};
use crate::{
    platform::{
        database::NewRow,
        record::{Envelope, Kind},
        setting::setting_types,
        storage,
        storage_error::StorageError,
    },
    ui::Progress,
};

/// A setting that this release has no use for, which travels all the same.
#[derive(Clone, Serialize, Deserialize)]
struct OtherSetting(Box<RawValue>);

setting_types!(OtherSetting);

pub struct SmallRecords {
    /// Each under its whole key.
    settings: Vec<Kind>,
    families: Vec<Kind>,
    incoming: Vec<(Kind, String, Envelope)>,
}

impl SmallRecords {
    pub fn new(settings: Vec<Kind>, others: &[Kind]) -> Self {
        Self {
            settings,
            families: [&[Kind::of::<OtherSetting>()], others].concat(),
            incoming: Vec::new(),
        }
    }

    fn kind_of(&self, key: &str) -> Result<Kind, StorageError> {
        let setting = self.settings.iter().find(|kind| kind.prefix == key);
        let family = || self.families.iter().find(|it| key.starts_with(it.prefix));
        let kind = setting.or_else(family);
        kind.copied().ok_or(StorageError::Unreadable)
    }

    fn checked(&self, key: &str) -> Result<Option<Envelope>, StorageError> {
        let check = |stored| (self.kind_of(key)?.merge)(key, None, &stored);
        storage::read(key)?.map(check).transpose()
    }
}

impl Collection for SmallRecords {
    fn category(&self) -> Category {
        Category::Small
    }

    fn holds(&self, key: &str) -> bool {
        self.kind_of(key).is_ok()
    }

    fn export<'a>(&'a self, export: &'a mut dyn Export, _: &'a Progress) -> Task<'a, ()> {
        Box::pin(async {
            for key in self.families.iter().flat_map(|it| storage::keys(it.prefix)) {
                match self.checked(&key) {
                    Ok(Some(record)) => export.add(&key, &record.to_text(), None),
                    Ok(None) => {}
                    Err(_) => export.leave_out(&key, None),
                }
            }
            storage::check_open()
        })
    }

    fn admit(&mut self, NewRow { key, text, .. }: NewRow) -> Task<'_, ()> {
        Box::pin(async move {
            let kind = self.kind_of(&key)?;
            let record = (kind.merge)(&key, None, &Envelope::parse(&text)?)?;
            self.incoming.push((kind, key, record));
            Ok(())
        })
    }

    fn add_small<'a>(&'a self, progress: &'a Progress) -> Task<'a, usize> {
        Box::pin(async {
            let (mut news, mut outcome) = (0, Ok(()));
            for (index, (kind, key, theirs)) in self.incoming.iter().enumerate() {
                let ours = match self.checked(key) {
                    Err(StorageError::Unreadable) => storage::set_aside(key).map(|()| None)?,
                    // What is imported then lasts for the visit.
                    Err(StorageError::Blocked) => None,
                    ours => ours?,
                };
                let merged = (kind.merge)(key, ours.as_ref(), theirs)?;
                if ours.is_none_or(|ours| ours.to_text() != merged.to_text()) {
                    outcome = outcome.and(storage::write(key, merged, kind.version));
                    news += 1;
                }
                progress
                    .step(index as f64 / self.incoming.len() as f64)
                    .await;
            }
            outcome.map(|()| news)
        })
    }
}
