//! Help as it appears in the status area, clear of the board.

use leptos::prelude::*;

use super::{
    assistant::Assistant,
    plan::Plan,
    state::{AssistKind, Event, Search},
    wording,
};
use crate::{
    game::{HelpedMark, PlaybackBar, PlaybackControl},
    slide::state::Slide,
    text::t,
    ui::{Button, ChoiceSelect, Look, Notices, When, icon},
};

#[component]
pub fn Helped() -> impl IntoView {
    let Slide { games, .. } = expect_context();
    view! { <HelpedMark games cost=t!("assist.cost") /> }
}

#[component]
pub fn HelpPanel(assistant: Assistant) -> impl IntoView {
    let is_hint = move || assistant.with_shown(|kind, _| kind == AssistKind::Hint);
    let search = Signal::derive(move || assistant.state.read().search().cloned());
    view! {
        <When holds=move || is_hint() == Some(true)>
            <p class="prompt hint"><Helped /> {move || assistant.words().unwrap_or_default()}</p>
        </When>
        <When holds=move || is_hint() == Some(false)>
            <Playback assistant />
        </When>
        <SearchLine search on_cancel=move || assistant.send(Event::Cancel) />
    }
}

/// How far a search has got, and the button that stops it.
#[component]
pub fn SearchLine(
    search: Signal<Option<Search>>,
    #[prop(into)] on_cancel: Callback<()>,
) -> impl IntoView {
    view! {
        <When holds=move || search.read().is_some()>
            <p class="prompt effort">
                {move || wording::progress(search.get().and_then(|search| search.0))} " "
                <Button label=t!("action.cancel") look=Look::Inline on_press=on_cancel />
            </p>
        </When>
    }
}

#[component]
fn Playback(assistant: Assistant) -> impl IntoView {
    let notices: Notices = expect_context();
    let count = |_, plan: &Plan| {
        t!(
            "count.of",
            number = plan.done(),
            total = plan.done() + plan.left()
        )
    };
    let copy = move || {
        if let Some(text) = assistant.with_shown(|_, plan| plan.whole().to_string()) {
            notices.copy(text, t!("assist.copied"));
        }
    };
    let may_improve = move || {
        let is_open =
            |kind, plan: &Plan| kind == AssistKind::Solution && !plan.is_shortest_from(plan.done());
        assistant.with_shown(is_open) == Some(true) && assistant.state.read().search().is_none()
    };
    let on_press = move |control| {
        assistant.send(match control {
            PlaybackControl::Back => Event::StepBack,
            PlaybackControl::PlayOrPause => Event::PlayOrPause,
            PlaybackControl::Forward => Event::StepForward,
            PlaybackControl::Close => Event::Close,
        });
    };
    view! {
        <section class="playback" aria-label=t!("playback.title")>
            <p>
                <Helped />
                <strong>{move || assistant.words().unwrap_or_default()}</strong> " "
                <span class="playback-count">
                    {move || assistant.with_shown(count).unwrap_or_default()}
                </span>
            </p>
            <PlaybackBar
                is_playing=move || assistant.is_playing()
                is_at_start=move || assistant.with_shown(|_, plan| plan.done()) == Some(0)
                on_press
            >
                <ChoiceSelect
                    label=t!("assist.pace")
                    value=move || assistant.pace.get()
                    on_choose=move |pace| assistant.pace.set(pace)
                />
                <Button label=t!("assist.copy") look=Look::Bare icon=icon::COPY on_press=copy />
            </PlaybackBar>
            <When holds=may_improve>
                <Button
                    label=t!("assist.improve")
                    look=Look::Inline
                    on_press=move || assistant.send(Event::Improve)
                />
            </When>
        </section>
    }
}
