//! Bytes in IndexedDB, in a database apart from the player's own records.

use js_sys::{Array, Promise, Uint8Array};
use tilework_worker::idb;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{Blob, IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode as Access};

use crate::host;

const NAME: &str = "tilework-solver";
const STORE: &str = "tables";
/// Storage that never answers must not hold up a search for ever.
const TIMEOUT_MILLISECONDS: i32 = 2_000;

/// Bytes that the browser holds as blobs, outside the worker's memory.
#[derive(Default)]
pub struct Pieces(Array);

impl Pieces {
    /// A piece that the browser refuses is left out, and the reader's checksum then fails.
    pub fn add(&self, bytes: &[u8]) {
        if let Ok(blob) = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))) {
            self.0.push(&blob);
        }
    }
}

pub async fn read(key: &str) -> Result<Vec<u8>, JsValue> {
    let request = open(Access::Readonly).await?.get(&key.into())?;
    let blob: Blob = wait_with_timeout(&request).await?.dyn_into()?;
    Ok(Uint8Array::new(&JsFuture::from(blob.array_buffer()).await?).to_vec())
}

/// Starts the write, and does not wait for its end.
pub async fn write(key: &str, pieces: Pieces) -> Result<(), JsValue> {
    let store = open(Access::Readwrite).await?;
    store.put_with_key(&*Blob::new_with_blob_sequence(&pieces.0)?, &key.into())?;
    Ok(())
}

async fn open(access: Access) -> Result<IdbObjectStore, JsValue> {
    let factory = host::scope().indexed_db()?.ok_or(JsValue::NULL)?;
    let request = factory.open_with_u32(NAME, 1)?;
    let opening = request.clone();
    let create_store = Closure::once_into_js(move || {
        let _ =
            (opening.result()).and_then(|made| IdbDatabase::from(made).create_object_store(STORE));
    });
    request.set_onupgradeneeded(Some(create_store.unchecked_ref()));
    let database = IdbDatabase::from(wait_with_timeout(&request).await?);
    let transaction = database.transaction_with_str_and_mode(STORE, access);
    // It closes when the transaction ends.
    database.close();
    transaction?.object_store(STORE)
}

async fn wait_with_timeout(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let answer = future_to_promise(idb::wait(request));
    let timeout = Promise::new(&mut |_, reject| {
        let scope = host::scope();
        let _ = scope
            .set_timeout_with_callback_and_timeout_and_arguments_0(&reject, TIMEOUT_MILLISECONDS);
    });
    JsFuture::from(Promise::race(&Array::of2(&answer, &timeout))).await
}
