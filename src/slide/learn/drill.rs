//! One stage, played against its fewest moves: the cases of a drill, or a stage of one's own solve.

use leptos::prelude::*;
use tilework_engine::slide::{
    Board,
    method::{Drill, Fewest, Goal},
};
use tilework_worker::{SlideFewest, StageQuestion};

use super::{
    contents::{course_route, retry_in},
    table::{Actions, Table},
};
use crate::{
    game::OutcomeCard,
    platform::{
        address, random,
        worker::{Update, use_job},
    },
    route::Query,
    slide::{
        method::{Demonstration, Scene, wording},
        wording::tiles,
    },
    text::{Words, sentences, t},
    ui::{Button, Choice, Counter, Dialog, Look, Router, When, icon},
};

pub fn drill_page(drill: Drill) -> AnyView {
    stage_page(
        drill.label(),
        drill.deal(&mut random::generator()),
        Some(drill),
    )
}

pub fn retry_page(link: &Query) -> AnyView {
    match retry_in(link) {
        Ok((board, goal)) => stage_page(wording::stage(goal, board.size()), (board, goal), None),
        Err(cause) => {
            view! { <p class="blurb error-text" role="alert">{t!("link.not-opened", cause)}</p> }
                .into_any()
        }
    }
}

fn stage_page(title: String, first: (Board, Goal), drill: Option<Drill>) -> AnyView {
    let router: Router = expect_context();
    let (board, moves) = (RwSignal::new(first.0.clone()), RwSignal::new(0_usize));
    let case = RwSignal::new(first);
    let goal = move || case.read().1;
    let update = use_job(move || {
        let (start, goal) = case.get();
        Some(SlideFewest(vec![StageQuestion {
            start,
            goal,
            known: None,
        }]))
    });
    let fewest = Memo::new(move |_| match &*update.read() {
        Some(Update::Done(found)) => found.first().cloned(),
        _ => None,
    });
    let is_done = Signal::derive(move || goal().is_met(&board.read()));
    let restart = move || {
        board.set(case.read().0.clone());
        moves.set(0);
    };
    let next = move || {
        drill.inspect(|drill| case.set(drill.deal(&mut random::generator())));
        restart();
    };
    let is_watching = RwSignal::new(false);
    let watch = move || is_watching.set(fewest.read().is_some());
    let actions = Actions {
        play: Callback::new(move |slide| {
            board.write().slide(slide);
            *moves.write() += slide.tiles();
        }),
        hint: Callback::new(move |()| watch()),
        restart: Callback::new(move |()| restart()),
        go_on: Callback::new(move |()| next()),
    };
    let figures = move || {
        let name = move |found: Option<Fewest>| match found {
            Some(found) if !found.is_proven => t!("stage.can-be"),
            _ => t!("stage.fewest-heading"),
        };
        let value = move || {
            fewest
                .get()
                .map_or("–".to_owned(), |it| it.moves.len().to_string())
        };
        view! {
            <dl class="counters">
                <Counter name=t!("counter.moves") value=move || moves.get().to_string() />
                {move || view! { <Counter name=name(fewest.get()) value /> }}
            </dl>
        }
    };
    let prompt = move || {
        let words = move || {
            let failure = match &*update.read() {
                Some(Update::Failed(failure)) => failure.words(),
                _ => String::new(),
            };
            sentences(&[
                t!(
                    "drill.prompt",
                    tiles = tiles(&goal().tiles(case.read().0.size()))
                ),
                failure,
            ])
        };
        view! { <p class="prompt aim">{words}</p> }
    };
    let is_best = move || fewest.get().is_some_and(|it| moves.get() <= it.moves.len());
    let card = move || {
        let verdict = move || {
            sentences(&[
                t!("drill.taken", moves = moves.get()),
                fewest
                    .read()
                    .as_ref()
                    .map(wording::fewest)
                    .unwrap_or_default(),
            ])
        };
        let next = drill.map(
            |_| view! { <Button label=t!("learn.next-board") look=Look::Primary on_press=next /> },
        );
        view! {
            <OutcomeCard is_record=is_best>
                <div class="outcome-head">
                    <h2>{move || if is_best() { t!("drill.perfect") } else { t!("learn.done") }}</h2>
                    <p>{verdict}</p>
                </div>
                <div class="button-row">{next} <Button label=t!("action.try-again") on_press=restart /></div>
            </OutcomeCard>
        }
    };
    let status = move || view! { <div aria-live="polite"><When holds=is_done otherwise=prompt>{card()}</When></div> };
    let scene = Memo::new(move |_| Scene::of_goal(&board.read(), goal()));
    let best_way = move || {
        let (start, goal) = case.get();
        let scenes = Scene::all_toward(goal, &start, &fewest.get()?.moves);
        Some(view! { <Demonstration scenes autoplay=true /> })
    };
    let last_tool = match drill {
        Some(_) => view! { <Button label=t!("drill.skip") look=Look::Tool icon=icon::NEXT on_press=next /> }.into_any(),
        None => view! { <Button label=t!("drill.back") look=Look::Tool icon=icon::CHART on_press=address::back /> }.into_any(),
    };
    view! {
        <Table title scene is_done actions figures status>
            <Button label=t!("learn.all") look=Look::Tool icon=icon::LEVELS on_press=move || router.go(course_route()) />
            <Button label=t!("action.restart") look=Look::Tool icon=icon::RESTART on_press=restart />
            <Button
                label=t!("learn.show-me")
                look=Look::Tool
                icon=icon::WAND
                disabled=move || fewest.read().is_none()
                on_press=watch
            />
            {last_tool}
        </Table>
        <Dialog title=t!("coach.better-way") open=is_watching>{best_way()}</Dialog>
    }
    .into_any()
}
