//! Help as it appears in the status area, clear of the board.

use leptos::prelude::*;
use tilework_engine::play::Intent;

use super::{
    assistant::{AssistKind, Assistant},
    plan::NextStep,
};
use crate::{
    game::{PlaybackBar, PlaybackControl},
    paint::state::Paint,
    text::t,
    ui::{Button, Look, When},
};

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Searching,
    Words,
    Playback,
}

#[component]
pub fn HelpPanel() -> impl IntoView {
    let assistant: Assistant = expect_context();
    let panel = Memo::new(
        move |_| match (assistant.kind.get(), assistant.next_step.get()) {
            (_, None) => Panel::Searching,
            (Some(AssistKind::Solution), Some(NextStep::Play { .. } | NextStep::Undo { .. })) => {
                Panel::Playback
            }
            _ => Panel::Words,
        },
    );
    move || match panel.get() {
        Panel::Searching => view! { <Searching /> }.into_any(),
        Panel::Words => view! { <Words /> }.into_any(),
        Panel::Playback => view! { <Playback /> }.into_any(),
    }
}

#[component]
fn Words() -> impl IntoView {
    let assistant: Assistant = expect_context();
    let show_move = move || assistant.ask(AssistKind::Move);
    view! {
        <p class="prompt next-step">
            {move || assistant.words()}
            <When holds=move || assistant.is_at_first_step()>
                " " <Button label=t!("paint.hint.more") look=Look::Inline on_press=show_move />
            </When>
        </p>
    }
}

#[component]
fn Searching() -> impl IntoView {
    let assistant: Assistant = expect_context();
    let text = move || {
        let progress = assistant.progress.get();
        match (progress.nodes * 100).checked_div(progress.budget) {
            Some(percent @ 1..) => t!("solver.thinking-progress", percent),
            _ => t!("solver.thinking"),
        }
    };
    view! {
        <p class="prompt">
            {text} " "
            <Button label=t!("action.cancel") look=Look::Inline on_press=move || assistant.close() />
        </p>
    }
}

#[component]
fn Playback() -> impl IntoView {
    let assistant: Assistant = expect_context();
    let Paint { games, .. } = expect_context();
    let title = move || match assistant.next_step.get() {
        Some(NextStep::Play {
            done,
            left,
            is_shortest,
            ..
        }) => t!(
            "paint.solution",
            shortest = is_shortest,
            done,
            moves = done + left
        ),
        _ => assistant.words().unwrap_or_default(),
    };
    let is_at_start = move || {
        !matches!(
            assistant.next_step.get(),
            Some(NextStep::Play { done: 1.., .. })
        )
    };
    let on_press = move |control| {
        let plays = matches!(control, PlaybackControl::PlayOrPause) && !assistant.playing.get();
        assistant.playing.set(plays);
        match control {
            PlaybackControl::Back => games.send(Intent::Undo),
            PlaybackControl::PlayOrPause if !plays => {}
            PlaybackControl::PlayOrPause | PlaybackControl::Forward => assistant.step(),
            PlaybackControl::Close => assistant.close(),
        }
    };
    view! {
        <section class="playback" aria-label=t!("playback.title")>
            <p><strong>{title}</strong></p>
            <PlaybackBar is_playing=assistant.playing is_at_start on_press />
        </section>
    }
}
