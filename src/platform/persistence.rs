//! Whether the browser will keep the player's data, and the app itself.

use leptos::{ev, prelude::*};
use wasm_bindgen_futures::JsFuture;
use web_sys::Event;

use super::page;

/// Whether the browser has promised not to evict the data.
pub async fn is_granted() -> bool {
    let Ok(answer) = window().navigator().storage().persisted() else {
        return false;
    };
    JsFuture::from(answer).await.is_ok_and(|it| it.is_truthy())
}

/// Firefox asks the player. Other browsers decide for themselves, or know of no such thing.
pub async fn request() {
    if let Ok(answer) = window().navigator().storage().persist() {
        let _ = JsFuture::from(answer).await;
    }
}

/// Whether it is a tab of Safari's engine, which clears a site's data after a week without a visit.
pub fn expires_in_a_week() -> bool {
    let vendor = js_sys::Reflect::get(&window().navigator(), &"vendor".into());
    let vendor = vendor.ok().and_then(|vendor| vendor.as_string());
    let installed = window().match_media("(display-mode: standalone)");
    vendor.is_some_and(|vendor| vendor.starts_with("Apple"))
        && !installed.ok().flatten().is_some_and(|it| it.matches())
}

/// What `web/updates.js` knows of the offline copy: `ready`, `storing`, `failed` or `unavailable`.
pub fn offline_state() -> ReadSignal<String> {
    let read = || page::root_attribute("data-offline").unwrap_or_default();
    let (state, set_state) = signal(read());
    let changed = ev::Custom::<Event>::new("tilework:offline");
    page::listen(changed, move |_| set_state.set(read()));
    state
}
