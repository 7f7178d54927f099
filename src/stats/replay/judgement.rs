//! The solver's word on the moves that were made on one board.

use leptos::prelude::*;
use tilework_engine::{
    Direction,
    slide::{
        Tile,
        stats::{Detour, Leg},
    },
};
use tilework_worker::{Judgement, SlideReview};

use super::{Playback, review::jump};
use crate::{
    platform::worker::{self, Update},
    stats::widgets::{live, note, table, text},
    ui::{Button, counted},
};

/// Far more than a played game has; a link could hold thousands.
const MOST_DETOURS_SHOWN: usize = 200;

pub fn judgement(playback: Playback, leg: Leg) -> AnyView {
    let job = SlideReview {
        start: leg.start.clone(),
        steps: leg.steps.iter().copied().collect(),
    };
    let news = RwSignal::new(None::<Update<SlideReview>>);
    let retry = Trigger::new();
    // The effect keeps the job, and dropping a job cancels it.
    Effect::new(move |_: Option<worker::Running>| {
        retry.track();
        news.set(None);
        worker::start(&job, move |update| drop(news.try_set(Some(update))))
    });
    let board = match playback.replay.read_value().game().deal().later() {
        [] => String::new(),
        _ => format!("Board {}: ", leg.stage + 1),
    };
    live(move || match &*news.read() {
        None => note(&format!("{board}Judging the moves…")),
        Some(Update::Progress(done)) => note(&format!("{board}Judging the moves… {done}%")),
        Some(Update::Done(judgements)) => verdict(playback, &leg, &board, judgements),
        Some(Update::Failed(failure)) => {
            let again = view! { <Button label="Ask again" on_press=move || retry.notify() /> };
            vec![note(&failure.to_string()), again.into_any()].into_any()
        }
    })
}

fn verdict(playback: Playback, leg: &Leg, board: &str, judgements: &[Judgement]) -> AnyView {
    let better: Vec<_> = judgements.iter().map(|it| it.better).collect();
    let shortest = counted(judgements.first().map_or(0, |it| it.distance), "move");
    let astray = match better.iter().flatten().count() {
        0 => "Every move led toward the goal.".to_owned(),
        astray => format!(
            "{astray} of {} led away from the goal.",
            counted(better.len(), "move")
        ),
    };
    let mut parts = vec![note(&format!(
        "{board}The shortest solution is {shortest}. {astray}"
    ))];
    let step = |(tile, direction): (Tile, Direction)| text(format!("{tile} {}", direction.word()));
    let row = |detour: &Detour| {
        let moves = match detour.moves {
            1 => format!("Move {}", detour.first),
            moves => format!("Moves {}–{}", detour.first, detour.first + moves - 1),
        };
        vec![
            jump(playback, moves, detour.place),
            step(detour.played),
            step(detour.better),
        ]
    };
    let detours = leg.detours(&better);
    if !detours.is_empty() {
        let rows = detours.iter().take(MOST_DETOURS_SHOWN).map(row).collect();
        parts.push(table(&["Led away", "Played", "Better"], rows));
    }
    if detours.len() > MOST_DETOURS_SHOWN {
        parts.push(note(&format!(
            "Only the first {MOST_DETOURS_SHOWN} are listed."
        )));
    }
    parts.into_any()
}
