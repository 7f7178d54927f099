//! The help sheet: the rules, and the keys.

use leptos::prelude::*;

use super::Slide;
use crate::ui::{DialogButton, Look, ShortcutList, icon};

#[component]
pub fn HelpButton(open: RwSignal<bool>) -> impl IntoView {
    let Slide { settings, .. } = expect_context();
    view! {
        <DialogButton label="Help" look=Look::Bare icon=icon::HELP open>
            <p>
                "Put the tiles in order from the top left, with the gap at the bottom right. Any "
                "tile in the gap's row or column can slide, and pushes the tiles between along."
            </p>
            <p>
                "Each tile that slides is one move, in undo and redo too. Only your first try at "
                "a fresh shuffle, with no hint, can set a best score. Restart goes back to the "
                "same shuffle, and Reset to the ordered board."
            </p>
            <ShortcutList keymap=settings.keymap />
        </DialogButton>
    }
}
