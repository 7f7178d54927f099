//! Checks a zlib stream with the browser's own decompressor.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

// web-sys has these only among its unstable APIs.
#[wasm_bindgen]
extern "C" {
    type DecompressionStream;
    #[wasm_bindgen(constructor, catch)]
    fn new(format: &str) -> Result<DecompressionStream, JsValue>;

    type WritableStream;
    #[wasm_bindgen(constructor)]
    fn new() -> WritableStream;

    type Source;
    #[wasm_bindgen(method)]
    fn stream(this: &Source) -> Source;
    #[wasm_bindgen(method, js_name = pipeThrough)]
    fn pipe_through(this: &Source, transform: &DecompressionStream) -> Source;
    #[wasm_bindgen(method, js_name = pipeTo)]
    fn pipe_to(this: &Source, sink: &WritableStream) -> Promise;
}

/// Whether the stream reaches its end. What it holds is thrown away as it comes.
pub async fn is_complete(compressed: &Blob) -> bool {
    let Ok(inflater) = DecompressionStream::new("deflate") else {
        return false;
    };
    let inflated = compressed
        .unchecked_ref::<Source>()
        .stream()
        .pipe_through(&inflater);
    JsFuture::from(inflated.pipe_to(&WritableStream::new()))
        .await
        .is_ok()
}
