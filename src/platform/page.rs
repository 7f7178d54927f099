//! The life of the page, and what the boot script is told of it.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;
use web_sys::{CustomEvent, CustomEventInit};

/// Listens on the window until the calling component goes.
pub fn listen<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: ev::EventDescriptor + 'static,
    E::EventType: wasm_bindgen::JsCast,
{
    let listener = window_event_listener(event, handler);
    on_cleanup(|| listener.remove());
}

/// Runs when the tab is hidden or closed. A phone may end a hidden page with no further word.
pub fn on_leave(handler: impl Fn() + Clone + 'static) {
    let on_close = handler.clone();
    listen(ev::pagehide, move |_| on_close());
    // Captured, so that it is heard whether or not it bubbles from the document.
    listen(ev::capture(ev::visibilitychange), move |_| {
        if document().hidden() {
            handler();
        }
    });
}

/// Lets the boot script start its background work.
pub fn report_ready() {
    tell_boot_script("tilework:ready", &JsValue::NULL);
}

/// Has the boot script show any panic, since the app can't once it has panicked.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        tell_boot_script("tilework:panic", &panic.to_string().into());
    }));
}

fn tell_boot_script(name: &str, detail: &JsValue) {
    let init = CustomEventInit::new();
    init.set_detail(detail);
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &init) {
        let _ = window().dispatch_event(&event);
    }
}
