//! The two rows of buttons by the board.

use leptos::prelude::*;
use tilework_engine::history::Action;

use super::{
    Slide,
    assist::{Aid, Helper},
    attempt::Phase,
    menu::MenuButton,
};
use crate::ui::{Button, Look, icon};

/// What acts on the game, with Shuffle in the middle.
#[component]
pub fn Controls() -> impl IntoView {
    let slide: Slide = expect_context();
    let paused = move || slide.phase.get() == Phase::Paused;
    view! {
        <div class="controls">
            <Button
                label="Undo"
                look=Look::Tool
                icon=icon::UNDO
                disabled=move || !slide.can_undo()
                on_press=move || slide.undo()
            />
            <Button
                label="Redo"
                look=Look::Tool
                icon=icon::REDO
                disabled=move || !slide.allows(Action::Redo)
                on_press=move || slide.act(Action::Redo)
            />
            <Button label="Shuffle" look=Look::Primary on_press=move || slide.shuffle() />
            <Button
                label=move || if paused() { "Resume" } else { "Pause" }.to_owned()
                look=Look::Tool
                icon=move || if paused() { icon::PLAY } else { icon::PAUSE }
                disabled=move || matches!(slide.phase.get(), Phase::Free | Phase::Won)
                on_press=move || slide.toggle_pause()
            />
            <Button
                label="Restart"
                look=Look::Tool
                icon=icon::RESTART
                on_press=move || slide.restart()
            />
        </div>
    }
}

/// What changes the view of the game, and the way to all else.
#[component]
pub fn Tools() -> impl IntoView {
    let slide: Slide = expect_context();
    let helper: Helper = expect_context();
    let no_help = move || !helper.is_available();
    let numbers = slide.settings.numbers;
    view! {
        <div class="tools">
            <Button
                label="Hint"
                look=Look::Tool
                icon=icon::HINT
                disabled=no_help
                on_press=move || helper.ask(Aid::Hint)
            />
            <Button
                label="Solve"
                look=Look::Tool
                icon=icon::WAND
                disabled=no_help
                on_press=move || helper.ask(Aid::Solution)
            />
            <Button
                label="Numbers"
                look=Look::Tool
                icon=icon::NUMBERS
                pressed=move || numbers.get()
                on_press=move || numbers.toggle()
            />
            <Button
                label="Preview"
                look=Look::Tool
                icon=icon::EYE
                pressed=slide.previewing
                on_press=move || slide.toggle_preview()
            />
            <Button label="Reset" look=Look::Tool icon=icon::GRID on_press=move || slide.reset() />
            <MenuButton />
        </div>
    }
}
