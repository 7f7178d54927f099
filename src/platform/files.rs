//! Files that the player opens and saves.

use gloo_timers::callback::Timeout;
use js_sys::{Array, ArrayBuffer, Uint8Array};
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, File, FileList, FilePropertyBag, HtmlAnchorElement, Response, Url,
};

/// Long enough for any browser to have begun a download.
const DOWNLOAD_START_MS: u32 = 60_000;

pub fn listed(files: Option<FileList>) -> Vec<File> {
    let all = |files: FileList| {
        (0..files.length())
            .filter_map(|index| files.get(index))
            .collect()
    };
    files.map_or_else(Vec::new, all)
}

/// `None` if the file has gone, or is a folder.
pub async fn read_buffer(blob: &Blob) -> Option<ArrayBuffer> {
    let buffer = JsFuture::from(blob.array_buffer()).await.ok()?;
    Some(buffer.unchecked_into())
}

pub async fn read_bytes(blob: &Blob) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&*read_buffer(blob).await?).to_vec())
}

/// Up to `length` bytes from `start` on.
pub async fn read_part(blob: &Blob, start: u32, length: u32) -> Option<Vec<u8>> {
    let (start, length) = (f64::from(start), f64::from(length));
    read_bytes(&blob.slice_with_f64_and_f64(start, start + length).ok()?).await
}

pub fn joined(first: &Blob, second: &Blob) -> Option<Blob> {
    Blob::new_with_blob_sequence(&Array::of2(first, second)).ok()
}

/// An address for some bytes, which lasts until it is dropped.
pub struct BlobUrl(String);

impl BlobUrl {
    pub fn of_part(blob: &Blob, start: f64, end: f64) -> Self {
        let part = blob.slice_with_f64_and_f64(start, end);
        let url = part.and_then(|part| Url::create_object_url_with_blob(&part));
        Self(url.unwrap_or_default())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Drop for BlobUrl {
    fn drop(&mut self) {
        let _ = Url::revoke_object_url(&self.0);
    }
}

pub fn blob_of(bytes: &[u8]) -> Option<Blob> {
    Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).ok()
}

pub fn file_of(bytes: &[u8], name: &str, media_type: &str) -> Option<File> {
    let (parts, options) = (Array::of1(&Uint8Array::from(bytes)), FilePropertyBag::new());
    options.set_type(media_type);
    File::new_with_u8_array_sequence_and_options(&parts, name, &options).ok()
}

/// A file of the site. `None` if it is not there, or can't be reached.
pub async fn fetch(address: &str) -> Option<Vec<u8>> {
    let response = JsFuture::from(window().fetch_with_str(address))
        .await
        .ok()?;
    let response = Some(response.unchecked_into::<Response>()).filter(Response::ok)?;
    let buffer = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

pub fn buffer_of(bytes: &[u8]) -> ArrayBuffer {
    Uint8Array::from(bytes).buffer()
}

/// Text that is handed to the browser as it grows, so that it is never one huge string.
#[derive(Default)]
pub struct TextWriter {
    parts: Array,
    pending: String,
}

impl TextWriter {
    const PART_BYTES: usize = 1 << 20;

    pub fn push(&mut self, text: &str) {
        self.pending.push_str(text);
        if self.pending.len() >= Self::PART_BYTES {
            let part = std::mem::take(&mut self.pending).into();
            let blob = Blob::new_with_str_sequence(&Array::of1(&part));
            self.parts.push(&blob.map_or(part, Into::into));
        }
    }

    pub fn finish(self, media_type: &str) -> Option<Blob> {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        self.parts.push(&self.pending.into());
        Blob::new_with_blob_sequence_and_options(&self.parts, &options).ok()
    }
}

pub fn download_text(name: &str, media_type: &str, text: &str) {
    let mut writer = TextWriter::default();
    writer.push(text);
    if let Some(blob) = writer.finish(media_type) {
        download(name, &blob);
    }
}

pub fn download(name: &str, blob: &Blob) {
    let (Ok(url), Ok(anchor)) = (
        Url::create_object_url_with_blob(blob),
        document().create_element("a"),
    ) else {
        return;
    };
    let anchor: HtmlAnchorElement = anchor.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(DOWNLOAD_START_MS, move || {
        drop(Url::revoke_object_url(&url))
    })
    .forget();
}
