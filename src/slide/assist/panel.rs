//! Help as it appears in the status area, clear of the board.

use leptos::prelude::*;
use tilework_engine::play::Game;

use super::{
    assistant::Assistant,
    plan::Plan,
    state::{AssistKind, Event, Search},
    wording,
};
use crate::{
    game::{HelpedMark, PlaybackBar, PlaybackControl},
    platform::page,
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
    let guide = assistant.guide;
    let by_method = Signal::derive(move || guide.aim.read().is_some());
    let words = move || {
        assistant
            .words()
            .or_else(|| Some(guide.scene()?.caption))
            .unwrap_or_default()
    };
    let other_kind = move || {
        if by_method.get() {
            t!("assist.to-shortest")
        } else {
            t!("assist.to-method")
        }
    };
    let can_switch =
        move || !page::is_embedded() && !assistant.slide.games.game(|it| it.game.is_blind());
    view! {
        <When holds=move || is_hint() == Some(true) || by_method.get() && !guide.is_teaching()>
            <p class="prompt hint" aria-live=move || by_method.get().then_some("polite")><Helped /> {words}</p>
            <When holds=can_switch>
                <p class="prompt">
                    <Button label=other_kind look=Look::Inline on_press=move || assistant.switch_hints() />
                </p>
            </When>
        </When>
        <When holds=move || by_method.get() && guide.is_teaching()>
            <Teaching assistant />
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

/// How far the large tables are. It outlasts the hint that began them, and gives way to a search.
#[component]
pub fn TablesLine(assistant: Assistant) -> impl IntoView {
    let is_searching = move || assistant.state.read().search().is_some();
    let percent = move || assistant.prepared.get().filter(|_| !is_searching());
    view! {
        <When holds=move || percent().is_some()>
            <p class="prompt tables">{move || percent().map(wording::large_tables)}</p>
        </When>
    }
}

#[component]
fn Teaching(assistant: Assistant) -> impl IntoView {
    let Assistant { guide, slide, .. } = assistant;
    let words = Memo::new(move |_| guide.scene().map(|scene| scene.caption).unwrap_or_default());
    let on_press = move |control| match control {
        PlaybackControl::Back => guide.step_by_hand(false),
        PlaybackControl::PlayOrPause => guide.play_or_pause(),
        PlaybackControl::Forward => guide.step_by_hand(true),
        PlaybackControl::Close => guide.close(),
    };
    view! {
        <section class="playback" aria-label=t!("slide.teach")>
            <p><Helped /> {move || (!assistant.is_playing()).then(|| t!("assist.your-move"))} " " <strong aria-live="polite">{words}</strong></p>
            <PlaybackBar
                is_playing=move || assistant.is_playing()
                is_at_start=move || slide.games.game(Game::moves) == 0
                on_press
            >
                <PaceChoice assistant />
            </PlaybackBar>
        </section>
    }
}

#[component]
fn PaceChoice(assistant: Assistant) -> impl IntoView {
    view! {
        <ChoiceSelect
            label=t!("assist.pace")
            value=move || assistant.pace.get()
            on_choose=move |pace| assistant.pace.set(pace)
        />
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
                <PaceChoice assistant />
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
