//! The help sheet: the rules, and the keys.

use leptos::prelude::*;

use crate::{game::ShortcutList, text::t};

#[component]
pub fn Help() -> impl IntoView {
    view! {
        <p>{t!("slide.help.rules")}</p>
        <p>{t!("slide.help.scores")}</p>
        <ShortcutList keymap=expect_context() />
    }
}
