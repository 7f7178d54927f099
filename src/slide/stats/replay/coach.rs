//! A solve by its stages, each beside the fewest moves for it, and the three that cost most.

use leptos::prelude::*;
use tilework_engine::slide::method::{Drill, Fewest, PlayedStage, Solve, Way};
use tilework_worker::{SlideFewest, StageQuestion};

use super::failure::failed;
use crate::{
    platform::worker::{Update, use_job},
    slide::{
        learn::{drill_route, retry_route},
        method::{Demonstration, Scene, wording},
    },
    text::{sentences, t},
    ui::{
        Choice, live,
        report::{card, note, table, text},
    },
};

const LOSSES_SHOWN: usize = 3;

/// A stage, with what it is called.
type Named = (String, PlayedStage);

pub fn cards(solves: &[Solve]) -> Vec<AnyView> {
    let named = solves.iter().zip(1_usize..).flat_map(|(solve, board)| {
        solve.stages.iter().map(move |stage| {
            let name = wording::stage(stage.goal, stage.start.size());
            let name = if solves.len() > 1 {
                t!("coach.of-board", board, name)
            } else {
                name
            };
            (name, stage.clone())
        })
    });
    let stages = StoredValue::new(Vec::from_iter(named));
    if stages.read_value().is_empty() {
        return vec![card(t!("coach.stages"), note(t!("coach.no-stages")))];
    }
    let way = match solves.iter().any(|solve| solve.way == Way::Fringe) {
        true => t!("coach.by-fringe"),
        false => t!("coach.by-rows"),
    };
    let retry = Trigger::new();
    let update = use_job(move || {
        retry.track();
        let question = |(_, stage): &Named| StageQuestion {
            start: stage.start.clone(),
            goal: stage.goal,
            known: Some(stage.moves.clone()),
        };
        Some(SlideFewest(
            stages.read_value().iter().map(question).collect(),
        ))
    });
    let all = live(move || match &*update.read() {
        None => stage_table(&stages.read_value(), &[]),
        Some(Update::Progress(found) | Update::Done(found)) => {
            stage_table(&stages.read_value(), found)
        }
        Some(Update::Failed(failure)) => failed(failure, retry),
    });
    let costliest = live(move || match &*update.read() {
        Some(Update::Done(found)) => card(
            t!("coach.losses"),
            untrack(|| losses(&stages.read_value(), found)),
        ),
        _ => ().into_any(),
    });
    let explanation = note(sentences(&[way, t!("coach.explanation")]));
    vec![
        card(t!("coach.stages"), (explanation, all).into_any()),
        costliest,
    ]
}

fn stage_table(stages: &[Named], found: &[Fewest]) -> AnyView {
    let row = |(index, (name, stage)): (usize, &Named)| {
        let fewest = match found.get(index) {
            Some(it) if it.is_proven => it.moves.len().to_string(),
            Some(it) => t!("stage.can-be-in", moves = it.moves.len()),
            None => "…".to_owned(),
        };
        vec![
            text(name.clone()),
            text(stage.moves.len().to_string()),
            text(fewest),
        ]
    };
    let headings = [
        t!("coach.stage"),
        t!("coach.yours"),
        t!("stage.fewest-heading"),
    ];
    table(&headings, stages.iter().enumerate().map(row).collect())
}

fn losses(stages: &[Named], found: &[Fewest]) -> AnyView {
    let lost = |((_, stage), found): &(&Named, &Fewest)| {
        stage.moves.len().saturating_sub(found.moves.len())
    };
    let mut all = Vec::from_iter(stages.iter().zip(found).filter(|it| lost(it) > 0));
    all.sort_by_key(|it| std::cmp::Reverse(lost(it)));
    let Some(((_, worst), _)) = all.first() else {
        return note(t!("coach.no-losses"));
    };
    let drill = Drill::for_stage(worst.goal, worst.start.size());
    let loss = |loss @ ((name, stage), found): &(&Named, &Fewest)| {
        let scenes = Scene::all_toward(stage.goal, &stage.start, &found.moves);
        view! {
            <div class="loss" role="group" aria-label=name.clone()>
                <h4>{t!("coach.loss", name, lost = lost(loss))}</h4>
                <p>{sentences(&[t!("drill.taken", moves = stage.moves.len()), wording::fewest(found), t!("coach.shown")])}</p>
                <Demonstration scenes />
                <a class="button" href=retry_route(&stage.start, stage.goal).to_string()>{t!("coach.try")}</a>
            </div>
        }
    };
    view! {
        {all.iter().take(LOSSES_SHOWN).map(loss).collect_view()}
        <a class="button primary" href=drill_route(drill).to_string()>{t!("coach.drill", name = drill.label())}</a>
    }
    .into_any()
}
