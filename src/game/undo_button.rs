//! Undo, which stands first under either board.

use leptos::prelude::*;
use tilework_engine::play::{Intent, Session};

use super::{games::Games, store::StoredGame};
use crate::{
    text::t,
    ui::{Button, Look, icon},
};

#[component]
pub fn UndoButton<G: StoredGame>(games: Games<G>) -> impl IntoView {
    view! {
        <Button
            label=t!("action.undo")
            look=Look::Tool
            icon=icon::UNDO
            disabled=move || !games.session(Session::can_undo)
            on_press=move || games.send(Intent::Undo)
        />
    }
}
