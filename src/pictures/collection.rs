//! Own pictures in a backup, those that last only for the visit among them.

use super::{
    library::Pictures,
    naming,
    picture::Picture,
    user_picture::{Name, PictureRecord, is_whole},
};
use crate::{
    data::{Category, Collection, Description, Export, Task},
    platform::{
        changes,
        database::{self, NewRow, Row, Transaction},
        files,
        record::{self, Record},
        storage_error::StorageError,
    },
    text::t,
    ui::Progress,
};

pub struct PictureCollection {
    pictures: Pictures,
    incoming: Vec<Incoming>,
}

struct Incoming {
    row: NewRow,
    record: PictureRecord,
    /// The picture is here already, with damaged bytes.
    mends: bool,
}

impl PictureCollection {
    pub fn new(pictures: Pictures) -> Self {
        let incoming = Vec::new();
        Self { pictures, incoming }
    }
}

impl Collection for PictureCollection {
    fn category(&self) -> Category {
        Category::Picture
    }

    fn holds(&self, key: &str) -> bool {
        key.starts_with(PictureRecord::PREFIX)
    }

    fn describe(&self, text: &str) -> Option<Description> {
        let record: PictureRecord = record::decode(text).ok()?;
        Some(Description {
            name: record.name.0,
            details: t!("trash.picture"),
            thumbnail_bytes: record.thumbnail_bytes,
        })
    }

    fn export<'a>(&'a self, export: &'a mut dyn Export, progress: &'a Progress) -> Task<'a, ()> {
        Box::pin(async {
            let stored = database::list(PictureRecord::PREFIX).await;
            let mut rows = stored.clone().unwrap_or_default();
            rows.extend(self.pictures.unstored().iter().map(|own| own.row()));
            for (index, row) in rows.iter().enumerate() {
                match sound_parts(row).await {
                    Some((text, bytes)) => export.add(&row.key, &text, Some(&bytes)),
                    None => export.leave_out(&row.key, self.describe(&row.text).map(|it| it.name)),
                }
                progress.step(index as f64 / rows.len() as f64).await;
            }
            stored.map(drop)
        })
    }

    fn admit(&mut self, row: NewRow) -> Task<'_, ()> {
        Box::pin(async move {
            let record: PictureRecord = record::decode(&row.text)?;
            if !record.belongs_at(&row.key) || !is_whole(&record, row.blob()).await {
                return Err(StorageError::Unreadable);
            }
            let mends = match database::get(&row.key).await {
                Ok(Some(ours)) => sound_parts(&ours).await.is_none(),
                _ => false,
            };
            self.incoming.push(Incoming { row, record, mends });
            Ok(())
        })
    }

    fn has_rows(&self) -> bool {
        !self.incoming.is_empty()
    }

    fn add_rows<'a>(
        &'a self,
        transaction: &'a Transaction,
        progress: &'a Progress,
    ) -> Task<'a, usize> {
        Box::pin(async {
            let (mut all, mut news) = (Vec::<(String, PictureRecord)>::new(), 0);
            let mut note = |row: Row| all.extend(Some(row.key).zip(record::decode(&row.text).ok()));
            transaction
                .for_each(PictureRecord::PREFIX, &mut note)
                .await?;
            for (index, Incoming { row, record, mends }) in self.incoming.iter().enumerate() {
                let mut record = record.clone();
                if let Some((_, ours)) = all.iter().find(|(key, _)| *key == row.key) {
                    let merged = ours.clone().merge(record.clone());
                    if merged == *ours && !mends {
                        continue;
                    }
                    // The bytes that are written are the incoming ones.
                    record = PictureRecord {
                        thumbnail_bytes: record.thumbnail_bytes,
                        ..merged
                    };
                }
                all.retain(|(key, _)| *key != row.key);
                record.name = free_name(&record.name.0, &all);
                let text = record.encode().to_text();
                transaction.put(&NewRow {
                    text,
                    ..row.clone()
                })?;
                all.push((row.key.clone(), record));
                news += 1;
                progress.show(index as f64 / self.incoming.len() as f64);
                transaction.catch_up().await?;
            }
            Ok(news)
        })
    }

    fn add_small<'a>(&'a self, _: &'a Progress) -> Task<'a, usize> {
        if self.incoming.iter().any(|it| it.mends) {
            changes::report_import(PictureRecord::PREFIX);
        }
        Box::pin(async { Ok(0) })
    }
}

/// A row's text and bytes, if they make a picture that can be shown.
async fn sound_parts(row: &Row) -> Option<(String, Vec<u8>)> {
    let record: PictureRecord = record::decode(&row.text).ok()?;
    let bytes = files::read_bytes(row.blob.as_ref()?).await?;
    let is_sound = record.belongs_at(&row.key) && is_whole(&record, row.blob.clone()).await;
    is_sound.then(|| (record.encode().to_text(), bytes))
}

fn free_name(name: &str, others: &[(String, PictureRecord)]) -> Name {
    let built_in = Vec::from_iter(Picture::built_in().map(|picture| picture.title));
    let taken = || {
        built_in
            .iter()
            .chain(others.iter().map(|(_, it)| &it.name.0))
    };
    Name(naming::first_free(name, |name| {
        taken().any(|it| naming::are_same(it, name))
    }))
}
