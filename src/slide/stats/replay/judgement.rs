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

use super::failure::failed;
use super::playback::Playback;
use crate::{
    platform::worker::{Update, use_job},
    text::{Words, sentences, t},
    ui::{
        live,
        report::{note, table, text},
    },
};

/// Far more than a played game has; a link could hold thousands.
const MAX_DETOURS_SHOWN: usize = 200;

pub fn judgement(playback: Playback, leg: Leg) -> AnyView {
    let job = SlideReview {
        start: leg.start.clone(),
        steps: leg.steps.iter().copied().collect(),
    };
    let retry = Trigger::new();
    let update = use_job(move || {
        retry.track();
        Some(job.clone())
    });
    let board = match playback.replay.read_value().game().deal().later() {
        [] => String::new(),
        _ => t!("review.board", board = leg.stage + 1),
    };
    live(move || {
        let say = |words| note(sentences(&[board.clone(), words]));
        match &*update.read() {
            None => say(t!("review.judging")),
            Some(Update::Progress(percent)) => say(t!("review.judging-progress", percent)),
            Some(Update::Done(all)) => (say(verdict(all)), detours(playback, &leg, all)).into_any(),
            Some(Update::Failed(failure)) => failed(failure, retry),
        }
    })
}

fn verdict(judgements: &[Judgement]) -> String {
    let shortest = judgements.first().map_or(0, |it| it.distance);
    let astray = judgements.iter().filter(|it| it.better.is_some()).count();
    sentences(&[
        t!("review.shortest", shortest),
        t!("review.astray", astray, moves = judgements.len()),
    ])
}

fn detours(playback: Playback, leg: &Leg, judgements: &[Judgement]) -> Vec<AnyView> {
    let step = |(tile, direction): (Tile, Direction)| {
        text(t!("review.step", tile, direction = direction.words()))
    };
    let row = |detour: &Detour| {
        let (first, last) = (detour.first, detour.first + detour.moves - 1);
        let moves = t!("review.detour", moves = detour.moves, first, last);
        vec![
            playback.jump(moves, detour.place),
            step(detour.played),
            step(detour.better),
        ]
    };
    let better: Vec<_> = judgements.iter().map(|it| it.better).collect();
    let (detours, mut parts) = (leg.detours(&better), Vec::new());
    if !detours.is_empty() {
        let headings = [
            t!("review.led-away"),
            t!("review.played"),
            t!("review.better"),
        ];
        parts.push(table(
            &headings,
            detours.iter().take(MAX_DETOURS_SHOWN).map(row).collect(),
        ));
    }
    if detours.len() > MAX_DETOURS_SHOWN {
        parts.push(note(t!("review.cut-short", limit = MAX_DETOURS_SHOWN)));
    }
    parts
}
