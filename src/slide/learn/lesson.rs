//! One lesson: why, a demonstration, and then boards to play.

use leptos::{ev, prelude::*};
use tilework_engine::{
    Random,
    slide::{
        Move,
        method::{Help, Lesson, Practice},
    },
};
use web_sys::Element;

use super::{
    contents::{course_route, number, why},
    course::Successes,
    go::Go,
    table::{Actions, Table},
};
use crate::{
    game::OutcomeCard,
    slide::method::{Demonstration, Scene, wording},
    text::{sentences, t},
    ui::{Button, Choice, Look, When, icon},
};

fn scene_of(practice: &Practice) -> Scene {
    let board = practice.board();
    match practice.aim() {
        Some(aim) if practice.help() >= Help::Move => Scene::of_aim(board, aim)
            .showing_move(aim)
            .locking(practice.locked()),
        Some(aim) => Scene::of_aim(board, aim).locking(practice.locked()),
        None => Scene::plain(board).locking(practice.locked()),
    }
}

#[component]
pub fn LessonPage(lesson: Lesson) -> impl IntoView {
    let go = Go::new(lesson);
    let is_reading = RwSignal::new(!go.has_begun());
    let title = t!(
        "learn.lesson",
        number = number(lesson),
        name = lesson.label()
    );
    let heading = title.clone();
    // The words say to tap a tile, and so a learner taps the demonstration.
    let begin_on_board = move |event: ev::PointerEvent| {
        if matches!(
            event_target::<Element>(&event).closest(".board-frame"),
            Ok(Some(_))
        ) {
            is_reading.set(false);
        }
    };
    let playing = move || boards(go, title.clone(), is_reading);
    view! {
        <When holds=is_reading otherwise=playing>
            <div class="lesson-intro" on:pointerup=begin_on_board>
                <div>
                    <h2>{heading.clone()}</h2>
                    <p>{why(lesson)}</p>
                </div>
                <Demonstration scenes=demonstration(lesson) autoplay=true />
                <div class="button-row">
                    <Button label=t!("learn.your-turn") look=Look::Primary on_press=move || is_reading.set(false) />
                    <a class="button" href=course_route().to_string()>{t!("learn.all")}</a>
                </div>
            </div>
        </When>
    }
}

fn demonstration(lesson: Lesson) -> Vec<Scene> {
    let case = u8::from(matches!(
        lesson,
        Lesson::Gap | Lesson::OneTile | Lesson::LastTwo
    ));
    let mut practice = lesson.deal(case, &mut Random::from_seed(1));
    let mut scenes = Vec::new();
    while let Some(aim) = practice.aim().cloned() {
        for &step in aim.moves.steps() {
            scenes.push(Scene::of_aim(practice.board(), &aim).locking(aim.finished.clone()));
            practice.play(Move::single(step));
        }
    }
    scenes.push(Scene {
        caption: t!("learn.done"),
        ..scene_of(&practice)
    });
    scenes
}

fn boards(go: Go, title: String, is_reading: RwSignal<bool>) -> AnyView {
    let Go {
        course,
        lesson,
        practice,
        ..
    } = go;
    let scene = Memo::new(move |_| scene_of(&practice.read()));
    let is_done = Signal::derive(move || go.is_done());
    let actions = Actions {
        play: Callback::new(move |slide| go.play(slide)),
        hint: Callback::new(move |()| go.ask()),
        restart: Callback::new(move |()| go.restart()),
        go_on: Callback::new(move |()| go.go_on()),
    };
    let words = move |say: fn(&Practice) -> Option<String>| {
        Memo::new(move |_| say(&practice.read()).unwrap_or_default())
    };
    let aim = words(|it| Some(wording::aim(it.aim()?)));
    let marks = words(|it| Some(wording::marks(it.board(), it.aim()?)));
    let help = words(|it| match it.help() {
        Help::None => None,
        Help::Nudge => Some(wording::nudge(it.aim()?)),
        Help::Move => Some(wording::next_move(it.board(), it.aim()?)),
    });
    let cost = move || match practice.read().help() {
        _ if course.is_finished(lesson) => String::new(),
        Help::None => String::new(),
        _ if practice.read().is_aided() => t!("learn.aided"),
        _ => t!("learn.warning"),
    };
    let prompt = move || {
        view! {
            <p class="prompt aim">{aim} <span class="visually-hidden" aria-live="off">" " {marks}</span></p>
            <p class="prompt">{move || sentences(&[help.get(), cost()])}</p>
        }
    };
    let status = move || {
        view! {
            <div aria-live="polite">
                <When holds=is_done otherwise=prompt>{card(go)}</When>
            </div>
        }
    };
    let figures = move || view! { <Successes course lesson /> };
    view! {
        <Table title scene is_done actions figures status>
            <Button label=t!("learn.explain") look=Look::Tool icon=icon::TEACH on_press=move || is_reading.set(true) />
            <Button label=t!("action.restart") look=Look::Tool icon=icon::RESTART on_press=actions.restart />
            <Button label=t!("action.hint") look=Look::Tool icon=icon::HINT disabled=is_done once=true on_press=actions.hint />
            <Button
                label=t!("learn.show-me")
                look=Look::Tool
                icon=icon::WAND
                disabled=move || { practice.read().help() < Help::Move }
                on_press=move || go.show()
            />
        </Table>
    }
    .into_any()
}

fn card(go: Go) -> AnyView {
    let Go { course, lesson, .. } = go;
    let left = Lesson::SUCCESSES - course.successes(lesson);
    let is_last = number(lesson) == Lesson::all().count();
    let (headline, words) = match (go.practice.read().is_aided(), left) {
        (false, 0) if is_last => (t!("learn.can-solve"), t!("learn.any-size")),
        (false, 0) => (t!("learn.lesson-finished"), String::new()),
        (false, _) => (t!("learn.well-done"), t!("learn.left", left)),
        (true, _) => (t!("learn.done"), t!("learn.now-alone")),
    };
    let onward = match (left, is_last) {
        (0, true) => t!("learn.all"),
        (0, false) => t!("learn.next-lesson"),
        _ => t!("learn.next-board"),
    };
    let another = (left == 0)
        .then(|| view! { <Button label=t!("learn.another") on_press=move || go.deal() /> });
    view! {
        <OutcomeCard is_record=left == 0>
            <div class="outcome-head"><h2>{headline}</h2> <p>{words}</p></div>
            <div class="button-row">
                <Button label=onward look=Look::Primary on_press=move || go.go_on() />
                {another}
            </div>
        </OutcomeCard>
    }
    .into_any()
}
