//! Word between the app's tabs, since IndexedDB tells nobody of a change.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::BroadcastChannel;

/// A line to the other tabs. A tab does not hear itself.
#[derive(Clone, Default)]
pub struct Tabs(Option<BroadcastChannel>);

impl Tabs {
    /// Runs `on_change` whenever another tab reports on the topic, for the rest of the visit.
    pub fn join(topic: &str, on_change: Callback<()>) -> Self {
        let channel = BroadcastChannel::new(&format!("tilework.{topic}")).ok();
        if let Some(channel) = &channel {
            let listener = Closure::<dyn Fn()>::new(move || on_change.run(())).into_js_value();
            channel.set_onmessage(Some(listener.unchecked_ref()));
        }
        Self(channel)
    }

    pub fn report_change(&self) {
        if let Some(channel) = &self.0 {
            let _ = channel.post_message(&JsValue::NULL);
        }
    }
}
