//! The two rows of buttons by the board.

use leptos::prelude::*;
use tilework_engine::play::{Intent, Phase};

use super::{
    assist::{AssistKind, Assistant},
    menu::MenuButton,
    state::Slide,
};
use crate::{
    game::{HistoryButtons, RestartButton},
    text::t,
    ui::{Button, Look, icon},
};

/// What acts on the game, with Shuffle in the middle.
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
            <HistoryButtons games />
            <Button label=t!("slide.shuffle") look=Look::Primary on_press=move || slide.shuffle() />
            <Button
                label=move || pause().0
                look=Look::Tool
                icon=move || pause().1
                disabled=move || matches!(games.phase.get(), Phase::Idle | Phase::Won)
                on_press=move || games.send(Intent::TogglePause)
            />
            <RestartButton games />
        </div>
    }
}

/// What changes the view of the game, and the way to all else.
#[component]
pub fn Tools() -> impl IntoView {
    let slide: Slide = expect_context();
    let assistant: Assistant = expect_context();
    let ask = move |label: String, icon: icon::Icon, kind| {
        let disabled = move || !assistant.is_available();
        view! { <Button label look=Look::Tool icon disabled on_press=move || assistant.ask(kind) /> }
    };
    let numbers = slide.settings.numbers;
    view! {
        <div class="tools">
            {ask(t!("action.hint"), icon::HINT, AssistKind::Hint)}
            {ask(t!("slide.solve"), icon::WAND, AssistKind::Solution)}
            <Button
                label=t!("slide.numbers")
                look=Look::Tool
                icon=icon::NUMBERS
                pressed=move || numbers.get()
                on_press=move || numbers.toggle()
            />
            <Button
                label=t!("slide.preview")
                look=Look::Tool
                icon=icon::EYE
                pressed=slide.previewing
                on_press=move || slide.toggle_preview()
            />
            <Button
                label=t!("slide.reset")
                look=Look::Tool
                icon=icon::GRID
                on_press=move || slide.reset()
            />
            <MenuButton />
        </div>
    }
}
