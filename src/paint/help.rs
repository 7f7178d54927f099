//! The help sheet: the rules, a picture of every piece, and the keys.

use leptos::prelude::*;
use tilework_engine::paint::Kind;

use super::{
    board::Illustration,
    pieces::{self, BASICS, Piece},
};
use crate::{
    game::{Keymap, ShortcutList},
    text::t,
    ui::{DialogButton, Look, icon},
};

#[component]
pub fn HelpButton(open: RwSignal<bool>, keymap: Keymap) -> impl IntoView {
    let piece = |(text, name, rule): Piece| {
        view! {
            <li>
                <Illustration text />
                <p><b>{name.text()}</b>{rule.text()}</p>
            </li>
        }
    };
    view! {
        <DialogButton label=t!("action.help") look=Look::Bare icon=icon::HELP open>
            <p>{t!("paint.help.rules")}</p>
            <ul class="pieces">{BASICS.into_iter().chain(Kind::ALL.map(pieces::piece)).map(piece).collect_view()}</ul>
            <p>{t!("paint.help.stars")}</p>
            <ShortcutList keymap />
        </DialogButton>
    }
}
