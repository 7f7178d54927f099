//! Work on the database that is done whole or not at all, and tried again if the browser drops it.

use std::cell::{Cell, RefCell};

use js_sys::{Array, Promise};
use leptos::prelude::{Callable, Callback};
use tilework_worker::idb;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode as Access};

use super::{
    connection::{self, STORE},
    row::{NewRow, Row},
};
use crate::platform::{changes, storage_error::StorageError};

/// The last try stores bytes as they are, since WebKit refuses blobs in a private window.
const TRIES: u32 = 3;

thread_local! {
    static ON_FULL: Cell<Option<Callback<()>>> = Cell::default();
}

/// Names who is told each time that a write finds no room.
pub fn on_full(listener: Callback<()>) {
    ON_FULL.set(Some(listener));
}

/// Runs `work` on what is stored at one moment. It may be run more than once.
pub async fn read<T>(
    work: impl AsyncFn(&Transaction) -> Result<T, StorageError>,
) -> Result<T, StorageError> {
    let mut tried = 0;
    loop {
        tried += 1;
        let done = async { work(&Transaction::begin(Access::Readonly, tried).await?).await };
        match done.await {
            Err(error) if should_retry(error, tried) => {}
            done => return done,
        }
    }
}

/// Runs `work`, with no other tab's write in between, and stores all of its changes or none. It
/// may be run more than once.
pub async fn change<T>(
    work: impl AsyncFn(&Transaction) -> Result<T, StorageError>,
) -> Result<T, StorageError> {
    let mut tried = 0;
    loop {
        tried += 1;
        let done = async {
            let transaction = Transaction::begin(Access::Readwrite, tried).await?;
            let ending = transaction.ending();
            match work(&transaction).await {
                Ok(value) => transaction.commit(ending).await.map(|()| value),
                Err(error) => Err(transaction.abort(error)),
            }
        };
        match done.await {
            Err(error) if should_retry(error, tried) => {}
            done => return done,
        }
    }
}

/// Deletes every row, even once writing has been halted.
pub async fn erase() -> Result<(), StorageError> {
    change(async |transaction| Ok(transaction.store.clear().map(drop)?)).await
}

fn should_retry(error: StorageError, tried: u32) -> bool {
    let may_pass = matches!(error, StorageError::Disconnected | StorageError::Failed);
    if may_pass {
        connection::close();
    } else if let (StorageError::Full, Some(listener)) = (error, ON_FULL.get()) {
        listener.run(());
    }
    may_pass && tried < TRIES
}

/// Await nothing but its own methods while it is open, or the browser ends it.
pub struct Transaction {
    store: IdbObjectStore,
    takes_blobs: bool,
    /// The prefixes of the keys that it has changed.
    changed: RefCell<Vec<String>>,
}

impl Transaction {
    /// How many rows can be handled between two frames.
    pub const BATCH: u32 = 200;

    async fn begin(access: Access, tried: u32) -> Result<Self, StorageError> {
        let database = connection::open().await?;
        let transaction = database.transaction_with_str_and_mode(STORE, access)?;
        Ok(Self {
            store: transaction.object_store(STORE)?,
            takes_blobs: tried < TRIES,
            changed: RefCell::default(),
        })
    }

    pub async fn get(&self, key: &str) -> Result<Option<Row>, StorageError> {
        Ok(self.get_all(&[key.to_owned()]).await?.pop())
    }

    /// Those of the keys that have a row, in the same order.
    pub async fn get_all(&self, keys: &[String]) -> Result<Vec<Row>, StorageError> {
        let (mut answers, mut rows) = (Vec::new(), Vec::new());
        for key in keys.iter().map(JsValue::from) {
            answers.push((idb::wait(&self.store.get(&key)?), key));
        }
        for (answer, key) in answers {
            let value = answer.await?;
            rows.extend((!value.is_undefined()).then(|| Row::from_js(&key, &value)));
        }
        Ok(rows)
    }

    /// The first rows whose keys start like this and come after that one.
    pub async fn list(
        &self,
        start: &str,
        after: &str,
        limit: u32,
    ) -> Result<Vec<Row>, StorageError> {
        let range = range(start, after)?;
        let keys = idb::wait(&self.store.get_all_keys_with_key_and_limit(&range, limit)?);
        let values = idb::wait(&self.store.get_all_with_key_and_limit(&range, limit)?);
        let (keys, values) = (Array::from(&keys.await?), Array::from(&values.await?));
        let rows = keys.iter().zip(values.iter());
        Ok(rows
            .map(|(key, value)| Row::from_js(&key, &value))
            .collect())
    }

    /// Visits every row whose key starts like this. The page draws between batches.
    pub async fn for_each(
        &self,
        start: &str,
        visit: &mut dyn FnMut(Row),
    ) -> Result<(), StorageError> {
        let mut after = String::new();
        loop {
            let rows = self.list(start, &after, Self::BATCH).await?;
            match rows.last() {
                Some(last) => after.clone_from(&last.key),
                None => return Ok(()),
            }
            rows.into_iter().for_each(&mut *visit);
        }
    }

    pub async fn keys(&self, start: &str) -> Result<Vec<String>, StorageError> {
        let keys = idb::wait(&self.store.get_all_keys_with_key(&*range(start, "")?)?).await?;
        let keys = Array::from(&keys);
        Ok(keys.iter().filter_map(|key| key.as_string()).collect())
    }

    pub async fn count(&self, start: &str) -> Result<usize, StorageError> {
        let count = idb::wait(&self.store.count_with_key(&*range(start, "")?)?).await?;
        Ok(count.as_f64().unwrap_or_default() as usize)
    }

    pub fn put(&self, row: &NewRow) -> Result<(), StorageError> {
        self.note_change(&row.key)?;
        let value = row.to_js(self.takes_blobs)?;
        self.store.put_with_key(&value, &row.key.as_str().into())?;
        Ok(())
    }

    pub fn delete(&self, key: &str) -> Result<(), StorageError> {
        self.note_change(key)?;
        Ok(self.store.delete(&key.into()).map(drop)?)
    }

    /// Deletes the rows from one key to another, which must be of one kind.
    pub fn delete_between(&self, first: &str, last: &str) -> Result<(), StorageError> {
        self.note_change(first)?;
        let range = IdbKeyRange::bound(&first.into(), &last.into())?;
        Ok(self.store.delete(&range).map(drop)?)
    }

    /// Waits for the requests so far, which lets the page draw.
    pub async fn catch_up(&self) -> Result<(), StorageError> {
        self.get("").await.map(drop)
    }

    fn note_change(&self, key: &str) -> Result<(), StorageError> {
        StorageError::check_not_halted()?;
        let prefix = key.split_inclusive('/').next().unwrap_or(key);
        let mut changed = self.changed.borrow_mut();
        if changed.iter().all(|other| other != prefix) {
            changed.push(prefix.to_owned());
        }
        Ok(())
    }

    /// The event that ends it. WebKit may send no `abort` after a request's `error`.
    fn ending(&self) -> JsFuture {
        let transaction = self.store.transaction();
        JsFuture::from(Promise::new(&mut |resolve, _| {
            transaction.set_oncomplete(Some(&resolve));
            transaction.set_onabort(Some(&resolve));
            transaction.set_onerror(Some(&resolve));
        }))
    }

    async fn commit(&self, ending: JsFuture) -> Result<(), StorageError> {
        let event: Event = ending.await?.unchecked_into();
        if event.type_() != "complete" {
            let request = event.target().and_then(|it| it.dyn_into().ok());
            let cause = request.and_then(|it: IdbRequest| it.error().ok().flatten());
            let cause = cause.map_or(StorageError::Disconnected, |it| JsValue::from(it).into());
            return Err(self.abort(cause));
        }
        for prefix in self.changed.take() {
            changes::report_database_change(&prefix);
        }
        Ok(())
    }

    /// Returns the first cause, since the requests after a failed one say only that they were aborted.
    fn abort(&self, cause: StorageError) -> StorageError {
        let transaction = self.store.transaction();
        let first = transaction.error();
        let _ = transaction.abort();
        first.map_or(cause, |first| JsValue::from(first).into())
    }
}

fn range(start: &str, after: &str) -> Result<IdbKeyRange, JsValue> {
    let (first, last) = (start.max(after), format!("{start}\u{ffff}"));
    IdbKeyRange::bound_with_lower_open(&first.into(), &last.into(), !after.is_empty())
}
