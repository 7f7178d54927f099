//! Help as it appears in the status area, clear of the board.

use leptos::prelude::*;

use super::{Aid, Helper, effort::EffortLine, plan::Plan};
use crate::{
    slide::Slide,
    ui::{Button, ChoiceSelect, Look, Notices, helped_mark, icon},
};

#[component]
pub fn HelpedMark() -> impl IntoView {
    let slide: Slide = expect_context();
    let helped = Memo::new(move |_| slide.with(|attempt| attempt.game.marks().helped));
    helped_mark(helped.into(), "A helped game sets no best score")
}

#[component]
pub fn HelpPanel() -> impl IntoView {
    let helper: Helper = expect_context();
    let is_hint = Memo::new(move |_| helper.with_shown(|aid, _| aid == Aid::Hint));
    let words = move || helper.words().unwrap_or_default();
    let help = move || {
        Some(match is_hint.get()? {
            true => view! { <p class="prompt hint"><HelpedMark /> {words}</p> }.into_any(),
            false => view! { <Playback /> }.into_any(),
        })
    };
    view! {
        {help}
        <EffortLine effort=helper.effort on_stop=move || helper.cancel() />
    }
}

#[component]
fn Playback() -> impl IntoView {
    let helper: Helper = expect_context();
    let notices: Notices = expect_context();
    let words = move || helper.words().unwrap_or_default();
    let count = move || {
        let count = |_, plan: &Plan| format!("{} of {}", plan.done(), plan.done() + plan.left());
        helper.with_shown(count).unwrap_or_default()
    };
    let is_at_start = move || helper.with_shown(|_, plan| plan.done()) == Some(0);
    let copy = move || {
        if let Some(text) = helper.with_shown(|_, plan| plan.whole().to_string()) {
            notices.copy("Solution", text);
        }
    };
    let may_improve = Memo::new(move |_| {
        let is_open =
            |aid, plan: &Plan| aid == Aid::Solution && !plan.is_shortest_from(plan.done());
        helper.with_shown(is_open) == Some(true) && helper.effort.read().is_none()
    });
    let improve = move || {
        helper.playing.set(false);
        helper.search(true);
    };
    let improve = move || {
        view! {
            <Button label="Look for a shorter one" look=Look::Inline on_press=improve />
        }
    };
    let is_playing = Memo::new(move |_| helper.is_playing());
    let play_label = move || {
        if is_playing.get() {
            "Pause solution"
        } else {
            "Play solution"
        }
        .to_owned()
    };
    let play_icon = move || {
        if is_playing.get() {
            icon::PAUSE
        } else {
            icon::PLAY
        }
    };
    view! {
        <section class="playback" aria-label="Solution">
            <p>
                <HelpedMark />
                <strong>{words}</strong> " " <span class="playback-count">{count}</span>
            </p>
            <div class="playback-controls">
                <div>
                    <Button
                        label="Step back"
                        look=Look::Bare
                        icon=icon::STEP_BACK
                        disabled=is_at_start
                        on_press=move || helper.step(false)
                    />
                    <Button
                        label=play_label
                        look=Look::Bare
                        icon=play_icon
                        on_press=move || helper.play_or_pause()
                    />
                    <Button
                        label="Step forward"
                        look=Look::Bare
                        icon=icon::STEP_FORWARD
                        on_press=move || helper.step(true)
                    />
                </div>
                <div>
                    <ChoiceSelect
                        label="Playback speed"
                        value=move || helper.pace.get()
                        on_choose=move |pace| helper.pace.set(pace)
                    />
                    <Button label="Copy solution" look=Look::Bare icon=icon::COPY on_press=copy />
                    <Button
                        label="Take over"
                        look=Look::Bare
                        icon=icon::CLOSE
                        on_press=move || helper.close()
                    />
                </div>
            </div>
            {move || may_improve.get().then(improve)}
        </section>
    }
}
