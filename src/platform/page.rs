//! The life of the page, and what the boot script is told of it.

use leptos::{ev, prelude::*};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{CustomEvent, CustomEventInit, Event, EventTarget};

/// Listens on the window until the calling component goes.
pub fn listen<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: ev::EventDescriptor,
    E::EventType: JsCast,
{
    let handler = Box::new(move |event: Event| handler(event.unchecked_into()));
    listen_on(window().into(), &event.name(), false, handler);
}

/// Hears an event before any element does.
pub fn intercept(name: &str, handler: Box<dyn Fn(Event)>) {
    listen_on(window().into(), name, true, handler);
}

/// Runs when the tab is hidden or closed. A phone may end a hidden page with no further word.
pub fn on_leave(handler: impl Fn() + Copy + 'static) {
    listen(ev::pagehide, move |_| handler());
    on_visibility(true, Box::new(handler));
}

/// Runs when the tab is shown again. It may have been frozen, and have missed any event.
pub fn on_return(handler: impl Fn() + 'static) {
    on_visibility(false, Box::new(handler));
}

/// Whether the player has asked their system for less motion.
pub fn prefers_stillness() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

/// Whether the device is worked mainly by a finger.
pub fn is_touch() -> bool {
    matches_media("(pointer: coarse)")
}

fn matches_media(query: &str) -> bool {
    let query = window().match_media(query);
    query.ok().flatten().is_some_and(|it| it.matches())
}

pub fn is_hidden() -> bool {
    document().hidden()
}

fn on_visibility(hidden: bool, handler: Box<dyn Fn()>) {
    let on_change = move |_| {
        if is_hidden() == hidden {
            handler();
        }
    };
    listen_on(
        document().into(),
        "visibilitychange",
        false,
        Box::new(on_change),
    );
}

fn listen_on(target: EventTarget, name: &str, captures: bool, handler: Box<dyn Fn(Event)>) {
    let listener = Closure::<dyn Fn(Event)>::new(move |event| untrack(|| handler(event)));
    let listener: js_sys::Function = listener.into_js_value().unchecked_into();
    let _ = target.add_event_listener_with_callback_and_bool(name, &listener, captures);
    let name = name.to_owned();
    on_cleanup(move || {
        let _ = target.remove_event_listener_with_callback_and_bool(&name, &listener, captures);
    });
}

/// A new board must not start off a small screen.
pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn reload() {
    let _ = window().location().reload();
}

/// An attribute of the `<html>` element, where `web/first-paint.js` leaves what it chose.
pub fn root_attribute(name: &str) -> Option<String> {
    document().document_element()?.get_attribute(name)
}

/// Whether the address is that of an embedded puzzle, which leaves all storage alone.
pub fn is_embedded() -> bool {
    root_attribute("data-opens-on").is_some_and(|page| page == "embed")
}

/// Sends an object with these fields to the page that holds this one's frame, whichever that is.
pub fn post_to_parent(fields: &[(&str, JsValue)]) {
    let message = js_sys::Object::new();
    for (name, value) in fields {
        let _ = js_sys::Reflect::set(&message, &(*name).into(), value);
    }
    if let Ok(Some(parent)) = window().parent() {
        let _ = parent.post_message(&message, "*");
    }
}

/// Has the service worker keep these files, which are no part of the build.
pub fn keep_offline(addresses: impl Iterator<Item = String>) {
    let addresses = js_sys::Array::from_iter(addresses.map(JsValue::from));
    tell_boot_script("tilework:keep", &addresses);
}

pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}

/// `web/first-paint.js` applies it, since it follows the system's theme from before the app runs.
pub fn set_theme(code: &str) {
    tell_boot_script("tilework:theme", &code.into());
}

/// Asks for the whole screen, or gives it back. An iPhone has no such thing, and nothing happens.
pub fn set_full_screen(is_wanted: bool) {
    match document().document_element() {
        _ if is_wanted == is_full_screen() => {}
        Some(root) if is_wanted => _ = root.request_fullscreen(),
        _ => document().exit_fullscreen(),
    }
}

pub fn is_full_screen() -> bool {
    document().fullscreen_element().is_some()
}

/// Lets the boot script start its background work.
pub fn report_ready() {
    tell_boot_script("tilework:ready", &JsValue::NULL);
}

/// Tells `web/journal.js` of a key in localStorage that was written or deleted.
pub(super) fn report_stored(key: &str) {
    tell_boot_script("tilework:stored", &key.into());
}

/// Has `web/journal.js` forget what it has yet to write.
pub fn report_erased() {
    tell_boot_script("tilework:erased", &JsValue::NULL);
}

/// Has the boot script show any panic, since the app can't once it has panicked.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        tell_boot_script("tilework:panic", &panic.to_string().into());
    }));
}

pub(super) fn tell_boot_script(name: &str, detail: &JsValue) {
    let init = CustomEventInit::new();
    init.set_detail(detail);
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &init) {
        let _ = window().dispatch_event(&event);
    }
}
