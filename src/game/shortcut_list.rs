//! The table of a page's keys, where each can be changed.

use leptos::{ev, prelude::*};

use super::{
    commands::Shortcut,
    keymap::{Key, Keymap},
};
use crate::{
    text::t,
    ui::{Button, Notices},
};

#[component]
pub fn ShortcutList(keymap: Keymap) -> impl IntoView {
    let row = |shortcut| view! { <ShortcutRow keymap shortcut /> };
    view! {
        <h3>{t!("keys.title")}</h3>
        <p class="hint-text">{t!("keys.advice")}</p>
        <dl class="shortcuts">{keymap.shortcuts.get_value().into_iter().map(row).collect_view()}</dl>
        <Button
            label=t!("keys.restore")
            disabled=move || !keymap.is_rebound()
            on_press=move || keymap.restore_defaults()
        />
    }
}

#[component]
fn ShortcutRow(keymap: Keymap, shortcut: Shortcut) -> impl IntoView {
    let notices: Notices = expect_context();
    let listening = RwSignal::new(false);
    let keys = move || {
        let names = keymap
            .keys(&shortcut)
            .into_iter()
            .map(|key| key_label(&key));
        match names.reduce(|one, other| t!("keys.either", one, other)) {
            _ if listening.get() => t!("keys.listening"),
            names => names.unwrap_or_else(|| t!("keys.none")),
        }
    };
    let listen = move |event: ev::MouseEvent| {
        listening.set(true);
        // Safari does not focus a button that is clicked.
        let _ = event_target::<web_sys::HtmlElement>(&event).focus();
    };
    let take_key = move |event: ev::KeyboardEvent| {
        let Some(key) = Key::of(&event).filter(|_| listening.get()) else {
            return;
        };
        event.prevent_default();
        listening.set(false);
        if key.name != "Escape"
            && let Some(loser) = keymap.rebind(&shortcut, &key)
        {
            notices.tell(t!(
                "keys.taken",
                key = key_label(&key.name),
                command = loser.label.text()
            ));
        }
    };
    let label = move || {
        t!(
            "keys.change",
            keys = keys(),
            command = shortcut.label.text()
        )
    };
    view! {
        <div>
            <dt>{shortcut.label.text()}</dt>
            <dd>
                <button
                    type="button"
                    class="keycap"
                    aria-label=label
                    on:click=listen
                    on:keydown=take_key
                    on:blur=move |_| _ = listening.try_set(false)
                >
                    {keys}
                </button>
            </dd>
        </div>
    }
}

fn key_label(name: &str) -> String {
    let part = |key| t!("keys.name", key);
    name.split('+').map(part).collect::<Vec<_>>().join("+")
}
