//! Where the time went. Each line leads to its place in the replay.

use leptos::prelude::*;
use tilework_engine::{
    history::exact_time,
    slide::stats::{Split, Wait},
};

use super::{Playback, judgement::judgement, show_top};
use crate::{
    stats::widgets::{card, note, table, text},
    ui::{Button, Look},
};

const WAITS_SHOWN: usize = 3;

pub fn cards(playback: Playback) -> Vec<AnyView> {
    let replay = playback.replay.read_value();
    let split = |split: Split| {
        vec![
            jump(playback, split.name, split.place),
            text(exact_time(split.time)),
            text(split.moves.to_string()),
        ]
    };
    let wait = |wait: Wait| {
        vec![
            jump(playback, format!("After move {}", wait.moves), wait.place),
            text(exact_time(wait.time)),
        ]
    };
    let splits: Vec<_> = replay.splits().into_iter().map(split).collect();
    let waits = replay.longest_waits(WAITS_SHOWN);
    let waits: Vec<_> = waits.into_iter().map(wait).collect();
    let judge = |leg| judgement(playback, leg);
    let mut legs: Vec<_> = replay.legs().into_iter().map(judge).collect();
    if legs.is_empty() {
        legs.push(note(
            "Moves are judged on boards of up to 16 cells, such as 4×4.",
        ));
    }

    let mut cards = Vec::new();
    if !splits.is_empty() {
        cards.push(card("Row by row", table(&["Row", "Time", "Moves"], splits)));
    }
    if !waits.is_empty() {
        cards.push(card("Longest pauses", table(&["When", "Time"], waits)));
    }
    cards.push(card("Better moves", legs.into_any()));
    cards
}

pub fn jump(playback: Playback, label: String, place: usize) -> AnyView {
    let on_press = move || {
        playback.go_to(place);
        show_top();
    };
    view! { <Button label look=Look::Inline on_press /> }.into_any()
}
