//! The one connection to the database, which the browser may close at any time.

use std::cell::RefCell;

use tilework_worker::idb;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::IdbDatabase;

use crate::platform::{page, storage_error::StorageError};

const NAME: &str = "tilework";
pub const STORE: &str = "records";

thread_local! {
    static CONNECTION: RefCell<Option<IdbDatabase>> = RefCell::default();
}

pub async fn open() -> Result<IdbDatabase, StorageError> {
    if let Some(database) = CONNECTION.with_borrow(Clone::clone) {
        return Ok(database);
    }
    if page::is_embedded() {
        return Err(StorageError::Blocked);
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
    database.set_onversionchange(Some(Closure::once_into_js(close).unchecked_ref()));
    // Another call may have opened one meanwhile.
    close();
    CONNECTION.set(Some(database.clone()));
    Ok(database)
}

/// Transactions that are under way still finish.
pub fn close() {
    if let Some(database) = CONNECTION.take() {
        database.close();
    }
}
