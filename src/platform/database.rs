//! Large or many records, in IndexedDB.
//!
//! One store holds them all, under keys such as `picture/<id>`. A new kind of record then needs no
//! upgrade of the database, and a write of several kinds is one transaction.

use std::cell::RefCell;

use js_sys::{Array, Object, Promise, Reflect};
use tilework_worker::idb;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbTransaction, IdbTransactionMode as Access,
};

use super::{
    changes, random,
    record::{self, Record},
    storage_error::StorageError,
};

const NAME: &str = "tilework";
const STORE: &str = "records";

thread_local! {
    static CONNECTION: RefCell<Option<IdbDatabase>> = RefCell::default();
}

/// A versioned record under a key, with the bytes that go with it.
#[derive(Clone)]
pub struct Row {
    pub key: String,
    pub text: String,
    pub blob: Option<Blob>,
}

impl Row {
    pub fn new<T: Record>(key: String, record: &T) -> Self {
        let text = record.encode().to_text();
        Self {
            key,
            text,
            blob: None,
        }
    }

    pub fn with_blob(self, blob: Blob) -> Self {
        Self {
            blob: Some(blob),
            ..self
        }
    }

    /// The stored record. An unreadable one is set aside and reported.
    pub fn read<T: Record>(&self) -> Option<T> {
        record::decode(&self.text)
            .inspect_err(|&error| self.reject(error))
            .ok()
    }

    /// Reports the error, and sets the row aside if it is unreadable.
    pub fn reject(&self, error: StorageError) {
        error.report();
        if error == StorageError::Unreadable {
            let mut row = self.clone();
            let aside = format!("aside/{}/{}", row.key, random::unique_id());
            let key = std::mem::replace(&mut row.key, aside);
            spawn_local(async move {
                write(&[row], &[key])
                    .await
                    .unwrap_or_else(StorageError::report)
            });
        }
    }

    fn from_js(key: &JsValue, value: &JsValue) -> Self {
        let field = |name: &str| Reflect::get(value, &name.into()).unwrap_or_default();
        Self {
            key: key.as_string().unwrap_or_default(),
            text: field("text").as_string().unwrap_or_default(),
            blob: field("blob").dyn_into().ok(),
        }
    }

    fn to_js(&self) -> Result<Object, JsValue> {
        let object = Object::new();
        Reflect::set(&object, &"text".into(), &self.text.as_str().into())?;
        if let Some(blob) = &self.blob {
            Reflect::set(&object, &"blob".into(), blob)?;
        }
        Ok(object)
    }
}

pub async fn get(key: &str) -> Result<Option<Row>, StorageError> {
    Transaction(store(Access::Readonly).await?).get(key).await
}

/// The rows whose keys start like this, in the order of their keys.
pub async fn list(start: &str) -> Result<Vec<Row>, StorageError> {
    let reading = Transaction(store(Access::Readonly).await?);
    reading.list(start).await
}

/// As [`list`], but a failure is reported and gives no rows.
pub async fn list_or_report(start: &str) -> Vec<Row> {
    let rows = list(start).await;
    rows.map_err(StorageError::report).unwrap_or_default()
}

/// How many keys start like this.
pub async fn count(start: &str) -> Result<usize, StorageError> {
    let store = store(Access::Readonly).await?;
    let count = idb::wait(&store.count_with_key(&*keys_from(start)?)?).await?;
    Ok(count.as_f64().unwrap_or_default() as usize)
}

/// Stores the rows and deletes the keys: all of it, or none.
pub async fn write(rows: &[Row], deleted: &[String]) -> Result<(), StorageError> {
    Transaction::begin().await?.commit(rows, deleted).await
}

/// Deletes every row, even once writing has been halted.
pub async fn erase() -> Result<(), StorageError> {
    let store = store(Access::Readwrite).await?;
    store.clear()?;
    committed(&store.transaction()).await
}

/// Reads, and then a write, with no other tab's write in between.
///
/// Await nothing but its own methods while it is open, or the browser ends it.
pub struct Transaction(IdbObjectStore);

impl Transaction {
    pub async fn begin() -> Result<Self, StorageError> {
        store(Access::Readwrite).await.map(Self)
    }

    pub async fn get(&self, key: &str) -> Result<Option<Row>, StorageError> {
        let key = JsValue::from(key);
        let value = idb::wait(&self.0.get(&key)?).await?;
        Ok((!value.is_undefined()).then(|| Row::from_js(&key, &value)))
    }

    pub async fn list(&self, start: &str) -> Result<Vec<Row>, StorageError> {
        let range = keys_from(start)?;
        let keys = idb::wait(&self.0.get_all_keys_with_key(&range)?);
        let values = idb::wait(&self.0.get_all_with_key(&range)?);
        let (keys, values) = (Array::from(&keys.await?), Array::from(&values.await?));
        let rows = keys.iter().zip(values.iter());
        Ok(rows
            .map(|(key, value)| Row::from_js(&key, &value))
            .collect())
    }

    /// Stores the rows and deletes the keys: all of it, or none.
    pub async fn commit(self, rows: &[Row], deleted: &[String]) -> Result<(), StorageError> {
        StorageError::check_not_halted()?;
        let Self(store) = self;
        let transaction = store.transaction();
        let request_all = || {
            deleted
                .iter()
                .try_for_each(|key| store.delete(&key.into()).map(drop))?;
            rows.iter().try_for_each(|row| {
                let value = row.to_js()?;
                store
                    .put_with_key(&value, &row.key.as_str().into())
                    .map(drop)
            })
        };
        request_all().inspect_err(|_| drop(transaction.abort()))?;
        committed(&transaction).await?;
        let mut kinds = Vec::new();
        for key in rows.iter().map(|row| &row.key).chain(deleted) {
            let kind = key.split_inclusive('/').next().unwrap_or(key);
            if !kinds.contains(&kind) {
                kinds.push(kind);
                changes::report_database_change(kind);
            }
        }
        Ok(())
    }
}

async fn committed(transaction: &IdbTransaction) -> Result<(), StorageError> {
    let ended = Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    });
    let ended = JsFuture::from(ended).await;
    ended
        .map(drop)
        .map_err(|_| JsValue::from(transaction.error()).into())
}

fn keys_from(start: &str) -> Result<IdbKeyRange, JsValue> {
    IdbKeyRange::bound(&start.into(), &format!("{start}\u{ffff}").into())
}

async fn store(access: Access) -> Result<IdbObjectStore, StorageError> {
    let transaction = connection()
        .await?
        .transaction_with_str_and_mode(STORE, access);
    // The browser can close a connection; the next call then opens another.
    Ok(transaction
        .inspect_err(|_| CONNECTION.set(None))?
        .object_store(STORE)?)
}

async fn connection() -> Result<IdbDatabase, StorageError> {
    if let Some(database) = CONNECTION.with_borrow(Clone::clone) {
        return Ok(database);
    }
    let factory = leptos::prelude::window()
        .indexed_db()?
        .ok_or(StorageError::Blocked)?;
    let request = factory.open_with_u32(NAME, 1)?;
    let opening = request.clone();
    let create_store = Closure::once_into_js(move || {
        let database = opening.result().map(IdbDatabase::from);
        let _ = database.and_then(|database| database.create_object_store(STORE));
    });
    request.set_onupgradeneeded(Some(create_store.unchecked_ref()));
    let database = IdbDatabase::from(idb::wait(&request).await?);
    // An open connection would hold up a newer version's upgrade for ever.
    let outdated = database.clone();
    let close = Closure::once_into_js(move || {
        outdated.close();
        CONNECTION.set(None);
    });
    database.set_onversionchange(Some(close.unchecked_ref()));
    CONNECTION.set(Some(database.clone()));
    Ok(database)
}
