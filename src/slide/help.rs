//! The help sheet: the rules, and the keys.

use leptos::prelude::*;

use super::state::Slide;
use crate::{
    game::{HoldClock, Keymap, ShortcutList},
    text::t,
    ui::{DialogButton, Look, icon},
};

#[component]
pub fn HelpButton(open: RwSignal<bool>, keymap: Keymap) -> impl IntoView {
    let Slide { games, .. } = expect_context();
    view! {
        <DialogButton label=t!("action.help") look=Look::Bare icon=icon::HELP open>
            <HoldClock games />
            <p>{t!("slide.help.rules")}</p>
            <p>{t!("slide.help.scores")}</p>
            <ShortcutList keymap />
        </DialogButton>
    }
}
