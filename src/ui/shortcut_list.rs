//! The table of a game's keys, where each can be changed.

use leptos::{ev, prelude::*};

use super::{Button, Command, Keymap, keys::key_name};

#[component]
pub fn ShortcutList<C: Command>(keymap: Keymap<C>) -> impl IntoView {
    let row = move |&command: &C| {
        let keys = Signal::derive(move || keymap.keys(command));
        view! {
            <Shortcut label=command.label() keys on_rebind=move |key| keymap.rebind(command, key) />
        }
    };
    view! {
        <h3>"Keys"</h3>
        <p class="hint-text">"To change a key, choose it here and then press the new one."</p>
        <dl class="shortcuts">{C::ALL.iter().map(row).collect_view()}</dl>
        <Button
            label="Restore the usual keys"
            disabled=move || !keymap.is_rebound()
            on_press=move || keymap.restore_defaults()
        />
    }
}

#[component]
fn Shortcut(
    label: &'static str,
    keys: Signal<Vec<String>>,
    #[prop(into)] on_rebind: Callback<(String,)>,
) -> impl IntoView {
    let listening = RwSignal::new(false);
    let text = move || match keys.get() {
        _ if listening.get() => "Press a key…".to_owned(),
        keys if keys.is_empty() => "No key".to_owned(),
        keys => keys.join(" or "),
    };
    let listen = move |event: ev::MouseEvent| {
        listening.set(true);
        // Safari does not focus a button that is clicked.
        let _ = event_target::<web_sys::HtmlElement>(&event).focus();
    };
    let take_key = move |event: ev::KeyboardEvent| {
        let Some(key) = key_name(&event).filter(|_| listening.get()) else {
            return;
        };
        event.prevent_default();
        listening.set(false);
        if key != "Escape" {
            on_rebind.run((key,));
        }
    };
    view! {
        <div>
            <dt>{label}</dt>
            <dd>
                <button
                    type="button"
                    class="keycap"
                    aria-label=move || format!("{}: change the key for {label}", text())
                    on:click=listen
                    on:keydown=take_key
                    on:blur=move |_| _ = listening.try_set(false)
                >
                    {text}
                </button>
            </dd>
        </div>
    }
}
