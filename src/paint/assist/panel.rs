//! Help as it appears in the status area, clear of the board.

use leptos::prelude::*;
use tilework_engine::history::Action;

use super::{Aid, Helper, plan::Counsel};
use crate::{
    paint::Paint,
    ui::{Button, Look, counted, icon},
};

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Searching,
    Words,
    Playback,
}

#[component]
pub fn HelpPanel() -> impl IntoView {
    let helper: Helper = expect_context();
    let panel = Memo::new(move |_| match (helper.aid.get(), helper.counsel.get()) {
        (_, None) => Panel::Searching,
        (Some(Aid::Solution), Some(Counsel::Play { .. } | Counsel::Undo { .. })) => Panel::Playback,
        _ => Panel::Words,
    });
    move || match panel.get() {
        Panel::Searching => view! { <Searching /> }.into_any(),
        Panel::Words => view! { <p class="prompt counsel">{move || helper.words()}</p> }.into_any(),
        Panel::Playback => view! { <Playback /> }.into_any(),
    }
}

#[component]
fn Searching() -> impl IntoView {
    let helper: Helper = expect_context();
    let text = move || {
        let progress = helper.progress.get();
        match (progress.nodes * 100).checked_div(progress.budget) {
            Some(percent @ 1..) => format!("Thinking… {percent}%"),
            _ => "Thinking…".to_owned(),
        }
    };
    view! {
        <p class="prompt">
            {text} " " <Button label="Cancel" look=Look::Inline on_press=move || helper.close() />
        </p>
    }
}

#[component]
fn Playback() -> impl IntoView {
    let helper: Helper = expect_context();
    let paint: Paint = expect_context();
    let title = move || match helper.counsel.get() {
        Some(Counsel::Play {
            done,
            left,
            is_shortest,
            ..
        }) => {
            let name = if is_shortest {
                "Shortest solution"
            } else {
                "A solution, maybe not the shortest"
            };
            format!("{name}: {done} of {}", counted(done + left, "move"))
        }
        _ => helper.words().unwrap_or_default(),
    };
    let is_at_start =
        move || !matches!(helper.counsel.get(), Some(Counsel::Play { done: 1.., .. }));
    let back = move || {
        helper.playing.set(false);
        paint.act(Action::Undo);
    };
    let forward = move || {
        helper.playing.set(false);
        helper.step();
    };
    let play_or_pause = move || {
        if !helper.playing.get() {
            helper.playing.set(true);
            return helper.step();
        }
        helper.playing.set(false);
    };
    let toggle = move || match helper.playing.get() {
        true => ("Pause solution", icon::PAUSE),
        false => ("Play solution", icon::PLAY),
    };
    view! {
        <section class="playback" aria-label="Solution">
            <p><strong>{title}</strong></p>
            <div class="playback-controls">
                <Button
                    label="Step back"
                    look=Look::Bare
                    icon=icon::STEP_BACK
                    disabled=is_at_start
                    on_press=back
                />
                <Button
                    label=move || toggle().0.to_owned()
                    look=Look::Bare
                    icon=move || toggle().1
                    on_press=play_or_pause
                />
                <Button
                    label="Step forward"
                    look=Look::Bare
                    icon=icon::STEP_FORWARD
                    on_press=forward
                />
                <Button
                    label="Take over"
                    look=Look::Bare
                    icon=icon::CLOSE
                    on_press=move || helper.close()
                />
            </div>
        </section>
    }
}
