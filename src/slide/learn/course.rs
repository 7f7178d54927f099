//! The list of lessons and drills.

use leptos::prelude::*;
use tilework_engine::slide::method::{Drill, Lesson};

use super::{
    contents::{drill_route, lesson_route, number},
    progress::Course,
};
use crate::{route::Route, text::t, ui::Choice};

#[component]
pub fn CoursePage() -> impl IntoView {
    let course = Course::new();
    let onward = move || {
        let (route, words) = match course.first_unfinished() {
            Some(Lesson::Gap) if course.successes(Lesson::Gap) == 0 => {
                (lesson_route(Lesson::Gap), t!("learn.start"))
            }
            Some(lesson) => (
                lesson_route(lesson),
                t!("learn.continue", number = number(lesson)),
            ),
            None => (Route::Slide, t!("page.play-slide")),
        };
        view! { <a class="button primary" href=route.to_string()>{words}</a> }
    };
    let blurb = move || match course.first_unfinished() {
        Some(_) => t!("learn.blurb"),
        None => t!("learn.finished"),
    };
    let lesson = move |lesson: Lesson| {
        view! {
            <li>
                <a class="course-entry" class:done=move || course.is_finished(lesson) href=lesson_route(lesson).to_string()>
                    <b>{number(lesson).to_string()}</b>
                    <span>{lesson.label()}</span>
                    <Successes course lesson />
                </a>
            </li>
        }
    };
    let drill = |drill: Drill| {
        view! { <li><a class="course-entry" href=drill_route(drill).to_string()><span>{drill.label()}</span></a></li> }
    };
    view! {
        <div class="course">
            <h2>{t!("learn.title")}</h2>
            <p>{blurb}</p>
            {onward}
            <ol>{Lesson::all().map(lesson).collect_view()}</ol>
            <h3>{t!("drill.title")}</h3>
            <p class="hint-text">{t!("drill.blurb")}</p>
            <ul>{Drill::all().map(drill).collect_view()}</ul>
        </div>
    }
}

/// A dot for each board that the lesson asks for, filled once it is solved.
#[component]
pub fn Successes(course: Course, lesson: Lesson) -> impl IntoView {
    let label = move || {
        t!(
            "learn.successes",
            count = course.successes(lesson),
            total = Lesson::SUCCESSES
        )
    };
    let dot =
        move |index| view! { <i class:filled=move || { index < course.successes(lesson) }></i> };
    view! {
        <span class="successes" role="img" aria-label=label>
            {(0..Lesson::SUCCESSES).map(dot).collect_view()}
        </span>
    }
}
