//! The five buttons under the board, with Shuffle in the middle.

use leptos::prelude::*;
use tilework_engine::play::{Intent, Phase};

use super::{
    assist::{AssistKind, LazyAssistant},
    open_sheets::Sheet,
    state::Slide,
};
use crate::{
    game::UndoButton,
    text::t,
    ui::{Button, Look, icon},
};

#[component]
pub fn Toolbar() -> impl IntoView {
    let slide: Slide = expect_context();
    let games = slide.games;
    let pause = move || match games.phase.get() {
        Phase::Paused => (t!("slide.resume"), icon::PLAY),
        _ => (t!("action.pause"), icon::PAUSE),
    };
    view! {
        <div class="controls">
            <UndoButton games />
            <HintButton />
            <Button label=t!("slide.shuffle") look=Look::Primary on_press=move || slide.shuffle() />
            <Button
                label=move || pause().0
                look=Look::Tool
                icon=move || pause().1
                disabled=move || matches!(games.phase.get(), Phase::Idle | Phase::Won)
                on_press=move || games.send(Intent::TogglePause)
            />
            <Button
                label=t!("action.more")
                look=Look::Tool
                icon=icon::MORE
                on_press=move || slide.sheets.open(Sheet::Menu)
            />
        </div>
    }
}

#[component]
pub fn HintButton() -> impl IntoView {
    let (slide, assistant): (Slide, LazyAssistant) = (expect_context(), expect_context());
    view! {
        <Button
            label=t!("action.hint")
            look=Look::Tool
            icon=icon::HINT
            disabled=move || !slide.is_in_play()
            on_press=move || assistant.ask(AssistKind::Hint)
        />
    }
}
