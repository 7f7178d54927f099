//! Items in a backup. One that each side has edited is kept in both forms.

use std::collections::BTreeSet;

use super::{
    index,
    item::{SavedItem, line_of},
};
use crate::{
    data::collection::{Category, Collection, Description, Export, Task},
    platform::{
        database::{NewRow, Row, Scan, Transaction},
        record,
    },
    ui::Progress,
};

/// The items that have been admitted, with their keys.
pub struct ItemCollection<T>(Vec<(String, T)>);

impl<T> Default for ItemCollection<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: SavedItem> Collection for ItemCollection<T> {
    fn category(&self) -> Category {
        T::CATEGORY
    }

    fn holds(&self, key: &str) -> bool {
        key.starts_with(T::PREFIX)
    }

    fn describe(&self, text: &str) -> Option<Description> {
        let item: T = record::decode(text).ok()?;
        Some(Description {
            details: item.details(),
            ..Description::named(item.name())
        })
    }

    fn export<'a>(&'a self, export: &'a mut dyn Export, progress: &'a Progress) -> Task<'a, ()> {
        Box::pin(async {
            let mut scan = Scan::of(T::PREFIX).await?;
            while let Some(rows) = scan.next().await? {
                for row in rows {
                    match record::decode::<T>(&row.text) {
                        Ok(item) => export.add(&row.key, &item.encode().to_text(), None),
                        Err(_) => export.leave_out(&row.key, None),
                    }
                    progress.step(scan.fraction()).await;
                }
            }
            Ok(())
        })
    }

    fn admit(&mut self, row: NewRow) -> Task<'_, ()> {
        Box::pin(async move {
            self.0.push((row.key, record::decode(&row.text)?));
            Ok(())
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
        Box::pin(async {
            let (mut keys, mut texts) = (BTreeSet::new(), BTreeSet::new());
            let mut note = |row: Row| {
                keys.insert(row.key);
                texts.insert(row.text);
            };
            transaction.for_each(T::PREFIX, &mut note).await?;
            let mut lines = Vec::new();
            for (batch, number) in self.0.chunks(Transaction::BATCH as usize).zip(0..) {
                for (key, item) in batch {
                    let mut row = NewRow::new(key.clone(), item);
                    if !keys.insert(key.clone()) {
                        if texts.contains(&row.text) {
                            continue;
                        }
                        row.key = T::new_key();
                    }
                    transaction.put(&row)?;
                    lines.push(line_of(&row.key, item));
                    texts.insert(row.text);
                }
                progress.show(f64::from(number * Transaction::BATCH) / self.0.len() as f64);
                transaction.catch_up().await?;
            }
            let news = lines.len();
            if news > 0 {
                index::update(transaction, T::PREFIX, "", lines).await?;
            }
            Ok(news)
        })
    }
}
