//! IndexedDB's requests as futures.

use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::IdbRequest;

/// The request's result, or its error.
///
/// Listens at once, not at the first poll, so that several requests can be under way together.
pub fn wait(request: &IdbRequest) -> impl Future<Output = Result<JsValue, JsValue>> + use<> {
    let ended = JsFuture::from(Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    }));
    let request = request.clone();
    async move {
        match ended.await {
            Ok(_) => request.result(),
            Err(_) => Err(request.error()?.into()),
        }
    }
}
