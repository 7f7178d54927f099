//! One lesson: why, a demonstration, and then boards to play.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use tilework_engine::{
    Random,
    slide::{
        Move,
        method::{Help, Lesson, Practice},
    },
};

use super::{
    contents::{course_route, lesson_route, number, why},
    course::Successes,
    progress::Course,
    table::{Actions, Table},
};
use crate::{
    game::OutcomeCard,
    platform::random,
    slide::{
        method::{Demonstration, Scene, wording},
        state::Slide,
    },
    text::{sentences, t},
    ui::{Button, Choice, Look, When, icon},
};

const SHOWING_STEP_MS: u32 = 600;

#[derive(Clone, Copy)]
struct Go {
    lesson: Lesson,
    course: Course,
    slide: Slide,
    /// The board as it was dealt, and as it stands.
    dealt: StoredValue<Practice>,
    practice: RwSignal<Practice>,
    /// The case of the next board, once the lesson is finished.
    case: StoredValue<u8>,
    /// While "Show me" plays: how many tiles were finished when it began.
    showing: RwSignal<Option<usize>>,
}

impl Go {
    fn new(lesson: Lesson) -> Self {
        let course = Course::new();
        let practice = lesson.deal(course.successes(lesson), &mut random::generator());
        let go = Self {
            lesson,
            course,
            slide: expect_context(),
            dealt: StoredValue::new(practice.clone()),
            practice: RwSignal::new(practice),
            case: StoredValue::new(0),
            showing: RwSignal::new(None),
        };
        // The effect keeps the timer, and dropping a timer cancels it.
        Effect::new(move |_: Option<Option<Timeout>>| {
            let (finished, practice) = (go.showing.get()?, go.practice.read());
            let aim = practice
                .aim()
                .filter(|aim| aim.finished.len() == finished)?;
            let slide = Move::single(*aim.moves.steps().first()?);
            Some(Timeout::new(SHOWING_STEP_MS, move || {
                untrack(|| go.play(slide))
            }))
        });
        go
    }

    fn is_done(self) -> bool {
        self.practice.read().aim().is_none()
    }

    fn play(self, slide: Move) {
        let is_made = self.practice.write().play(slide);
        if is_made && self.is_done() && !self.practice.read().is_aided() {
            self.course.add_success(self.lesson);
            let method_hints = self.slide.settings.method_hints;
            if !method_hints.is_chosen() {
                method_hints.set(true);
            }
        }
    }

    fn deal(self) {
        *self.case.write_value() = (self.case.get_value() + 1) % Lesson::SUCCESSES;
        let case = match self.course.is_finished(self.lesson) {
            true => self.case.get_value(),
            false => self.course.successes(self.lesson),
        };
        self.dealt
            .set_value(self.lesson.deal(case, &mut random::generator()));
        self.showing.set(None);
        self.practice.set(self.dealt.get_value());
    }

    /// A board that has been solved, or whose moves have been seen, gives way to a new one.
    fn restart(self) {
        if self.is_done() || self.practice.read().is_aided() {
            return self.deal();
        }
        self.practice.set(self.dealt.get_value());
    }

    fn go_on(self) {
        match self.course.is_finished(self.lesson) {
            true => {
                let next = Lesson::all().nth(number(self.lesson));
                self.slide
                    .services
                    .router
                    .go(next.map_or_else(course_route, lesson_route));
            }
            false => self.deal(),
        }
    }
}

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
    let (go, is_reading) = (Go::new(lesson), RwSignal::new(true));
    let title = t!(
        "learn.lesson",
        number = number(lesson),
        name = lesson.label()
    );
    let heading = title.clone();
    let playing = move || boards(go, title.clone(), is_reading);
    view! {
        <When holds=is_reading otherwise=playing>
            <div class="lesson-intro">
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
        play: Callback::new(move |slide| {
            go.showing.set(None);
            go.play(slide);
        }),
        hint: Callback::new(move |()| practice.write().ask()),
        restart: Callback::new(move |()| go.restart()),
        go_on: Callback::new(move |()| go.go_on()),
    };
    let words = move |say: fn(&Practice) -> Option<String>| {
        Memo::new(move |_| say(&practice.read()).unwrap_or_default())
    };
    let aim = words(|it| Some(wording::aim(it.aim()?)));
    // Said once for each aim, and not again at every move.
    let marks = move || {
        aim.with(|_| practice.with_untracked(|it| Some(wording::marks(it.board(), it.aim()?))))
    };
    let help = words(|it| match it.help() {
        Help::None => None,
        Help::Nudge => Some(wording::nudge(it.aim()?)),
        _ => Some(sentences(&[
            wording::next_move(it.board(), it.aim()?),
            t!("learn.aided"),
        ])),
    });
    let prompt = move || {
        view! {
            <p class="prompt aim">{aim} <span class="visually-hidden">" " {marks}</span></p>
            <p class="prompt">{help}</p>
        }
    };
    let status = move || {
        view! {
            <div aria-live="polite">
                <When holds=is_done otherwise=prompt>{card(go)}</When>
            </div>
        }
    };
    let show = move || go.showing.set(Some(practice.read().locked().len()));
    let figures = move || view! { <Successes course lesson /> };
    view! {
        <Table title scene is_done actions figures status>
            <Button label=t!("learn.explain") look=Look::Tool icon=icon::TEACH on_press=move || is_reading.set(true) />
            <Button label=t!("action.restart") look=Look::Tool icon=icon::RESTART on_press=actions.restart />
            <Button label=t!("action.hint") look=Look::Tool icon=icon::HINT disabled=is_done on_press=actions.hint />
            <Button
                label=t!("learn.show-me")
                look=Look::Tool
                icon=icon::WAND
                disabled=move || practice.read().help() != Help::Show
                on_press=show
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
