//! Word of changed records, in either store and from any tab.

use std::{cell::RefCell, rc::Rc};

use leptos::{ev, prelude::*};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{BroadcastChannel, MessageEvent};

use super::{page, record::APP_PREFIX};

/// Who made a change.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    ThisTab,
    /// Another tab, or an import.
    Elsewhere,
}

struct Watcher {
    prefix: String,
    handler: Rc<dyn Fn(Source)>,
}

thread_local! {
    /// A watcher that has ended leaves `None`, for the next to take.
    static WATCHERS: RefCell<Vec<Option<Watcher>>> = RefCell::default();
    /// IndexedDB has no event of its own.
    static DATABASE: Option<BroadcastChannel> = BroadcastChannel::new("tilework.database").ok();
    static ERASED: Option<BroadcastChannel> = BroadcastChannel::new("tilework.erased").ok();
}

/// Starts listening to the other tabs. `on_erase` runs when one of them erases everything.
pub fn listen(on_erase: fn()) {
    page::listen(ev::storage, |event| match event.key() {
        Some(key) => {
            _ = key
                .strip_prefix(APP_PREFIX)
                .map(|key| notify(key, Source::Elsewhere))
        }
        None => notify("", Source::Elsewhere),
    });
    DATABASE.with(|channel| receive(channel, Box::new(|key| notify(&key, Source::Elsewhere))));
    ERASED.with(|channel| receive(channel, Box::new(move |_| on_erase())));
}

/// Runs after a change to any key that starts like this, until the calling component goes.
pub fn watch(prefix: &str, handler: impl Fn(Source) + 'static) {
    add(Watcher {
        prefix: prefix.to_owned(),
        handler: Rc::new(handler),
    });
}

/// A trigger that such a change notifies.
pub fn trigger(prefix: &str) -> Trigger {
    let changed = Trigger::new();
    watch(prefix, move |_| changed.notify());
    changed
}

/// Has this tab take in the keys that start like this, as it would another tab's.
pub fn report_import(prefix: &str) {
    notify(prefix, Source::Elsewhere);
}

pub fn report_erase() {
    ERASED.with(|channel| post(channel, &JsValue::NULL));
}

pub(super) fn report_database_change(prefix: &str) {
    DATABASE.with(|channel| post(channel, &prefix.into()));
    notify(prefix, Source::ThisTab);
}

/// `key` may be the start of many.
pub(super) fn notify(key: &str, source: Source) {
    let handlers: Vec<_> = WATCHERS.with_borrow(|all| {
        let all = all.iter().flatten();
        all.filter(|it| key.starts_with(&it.prefix) || it.prefix.starts_with(key))
            .map(|it| Rc::clone(&it.handler))
            .collect()
    });
    handlers.iter().for_each(|handler| handler(source));
}

fn add(watcher: Watcher) {
    let index = WATCHERS.with_borrow_mut(|all| {
        let index = all.iter().position(Option::is_none).unwrap_or(all.len());
        all.resize_with(all.len().max(index + 1), || None);
        all[index] = Some(watcher);
        index
    });
    on_cleanup(move || WATCHERS.with_borrow_mut(|all| all[index] = None));
}

fn receive(channel: &Option<BroadcastChannel>, handler: Box<dyn Fn(String)>) {
    let listener = move |event: MessageEvent| handler(event.data().as_string().unwrap_or_default());
    if let Some(channel) = channel {
        let listener = Closure::<dyn Fn(MessageEvent)>::new(listener).into_js_value();
        channel.set_onmessage(Some(listener.unchecked_ref()));
    }
}

fn post(channel: &Option<BroadcastChannel>, message: &JsValue) {
    if let Some(channel) = channel {
        let _ = channel.post_message(message);
    }
}
