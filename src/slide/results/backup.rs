//! Results in a backup. They are merged by their pages, which the file leaves out.

use tilework_engine::slide::stats::GameResult;

use super::store;
use crate::{
    backup::{Collection, Task},
    platform::{
        database::{Row, Transaction},
        record::{self, Record},
        storage_error::StorageError,
    },
};

#[derive(Default)]
pub struct ResultCollection(Vec<GameResult>);

impl Collection for ResultCollection {
    fn prefix(&self) -> &'static str {
        GameResult::PREFIX
    }

    fn export(&self) -> Task<'_, Vec<Row>> {
        Box::pin(async { store::all().await.iter().map(store::row).collect() })
    }

    fn admit(&mut self, row: Row) -> Task<'_, Result<(), StorageError>> {
        Box::pin(async move {
            let result: GameResult = record::decode(&row.text)?;
            let admitted = result.belongs_at(&row.key).then(|| self.0.push(result));
            admitted.ok_or(StorageError::Unreadable)
        })
    }

    fn additions<'a>(
        &'a self,
        transaction: &'a Transaction,
    ) -> Task<'a, Result<Vec<Row>, StorageError>> {
        Box::pin(store::rows_to_add(transaction, &self.0))
    }
}
