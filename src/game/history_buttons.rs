//! Undo, Redo and Restart.

use leptos::prelude::*;
use tilework_engine::{
    history::Action,
    play::{Intent, Session},
};

use super::{games::Games, store::StoredGame};
use crate::{
    text::t,
    ui::{Button, Look, icon},
};

#[component]
pub fn HistoryButtons<G: StoredGame>(games: Games<G>) -> impl IntoView {
    view! {
        <Button
            label=t!("action.undo")
            look=Look::Tool
            icon=icon::UNDO
            disabled=move || !games.session(Session::can_undo)
            on_press=move || games.send(Intent::Undo)
        />
        <Button
            label=t!("action.redo")
            look=Look::Tool
            icon=icon::REDO
            disabled=move || !games.current(|attempt| attempt.allows(Action::Redo))
            on_press=move || games.send(Intent::Redo)
        />
    }
}

#[component]
pub fn RestartButton<G: StoredGame>(games: Games<G>) -> impl IntoView {
    let on_press = move || games.send(Intent::Restart);
    view! { <Button label=t!("action.restart") look=Look::Tool icon=icon::RESTART on_press /> }
}
