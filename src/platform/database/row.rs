//! A versioned record under a key, with the bytes that go with it.

use js_sys::{Array, ArrayBuffer, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Blob;

use crate::platform::{files, record::Record, storage_error::StorageError};

/// A row as it is read. Its bytes stay on the disk until they are wanted.
///
/// In WebKit the blob dies when its row is rewritten or deleted. So only a [`NewRow`], which has
/// bytes of its own, can be written.
#[derive(Clone)]
pub struct Row {
    pub key: String,
    pub text: String,
    pub blob: Option<Blob>,
}

#[derive(Clone)]
pub struct NewRow {
    pub key: String,
    pub text: String,
    pub bytes: Option<ArrayBuffer>,
}

impl Row {
    pub async fn copy(&self) -> Result<NewRow, StorageError> {
        let bytes = match &self.blob {
            Some(blob) => Some(files::read_buffer(blob).await.ok_or(StorageError::Failed)?),
            None => None,
        };
        let (key, text) = (self.key.clone(), self.text.clone());
        Ok(NewRow { key, text, bytes })
    }

    pub(super) fn from_js(key: &JsValue, value: &JsValue) -> Self {
        let field = |name: &str| Reflect::get(value, &name.into()).unwrap_or_default();
        Self {
            key: key.as_string().unwrap_or_default(),
            text: field("text").as_string().unwrap_or_default(),
            blob: match field("blob").dyn_into::<ArrayBuffer>() {
                Ok(bytes) => blob_of(&bytes).ok(),
                Err(other) => other.dyn_into().ok(),
            },
        }
    }
}

impl NewRow {
    pub fn new<T: Record>(key: String, record: &T) -> Self {
        let (text, bytes) = (record.encode().to_text(), None);
        Self { key, text, bytes }
    }

    pub fn blob(&self) -> Option<Blob> {
        blob_of(self.bytes.as_ref()?).ok()
    }

    pub(super) fn to_js(&self, takes_blobs: bool) -> Result<Object, JsValue> {
        let object = Object::new();
        Reflect::set(&object, &"text".into(), &self.text.as_str().into())?;
        if let Some(bytes) = &self.bytes {
            let bytes = match takes_blobs {
                true => JsValue::from(blob_of(bytes)?),
                false => bytes.into(),
            };
            Reflect::set(&object, &"blob".into(), &bytes)?;
        }
        Ok(object)
    }
}

fn blob_of(bytes: &ArrayBuffer) -> Result<Blob, JsValue> {
    Blob::new_with_buffer_source_sequence(&Array::of1(bytes))
}
