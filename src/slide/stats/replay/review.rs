//! Where the time went. Each line leads to its place in the replay.

use leptos::prelude::*;
use tilework_engine::{
    history::exact_time,
    slide::{
        Deal,
        stats::{Split, Wait},
    },
};

use super::{judgement::judgement, playback::Playback};
use crate::{
    slide::stats::widgets::{card, note, table, text},
    text::t,
};

const WAITS_SHOWN: usize = 3;

pub fn cards(playback: Playback) -> Vec<AnyView> {
    let replay = playback.replay.read_value();
    let split = |(split, name): (Split, String)| {
        vec![
            playback.jump(name, split.place),
            text(exact_time(split.time)),
            text(split.moves.to_string()),
        ]
    };
    let wait = |wait: Wait| {
        vec![
            playback.jump(t!("review.after-move", number = wait.moves), wait.place),
            text(exact_time(wait.time)),
        ]
    };
    let splits = replay
        .splits()
        .into_iter()
        .zip(split_names(replay.game().deal()));
    let splits: Vec<_> = splits.map(split).collect();
    let waits = replay.longest_waits(WAITS_SHOWN);
    let waits: Vec<_> = waits.into_iter().map(wait).collect();
    let judge = |leg| judgement(playback, leg);
    let mut legs: Vec<_> = replay.legs().into_iter().map(judge).collect();
    if legs.is_empty() {
        legs.push(note(t!("review.too-large")));
    }

    let mut cards = Vec::new();
    if !splits.is_empty() {
        cards.push(card(
            t!("review.splits"),
            table(
                &[t!("review.row"), t!("counter.time"), t!("counter.moves")],
                splits,
            ),
        ));
    }
    if !waits.is_empty() {
        cards.push(card(
            t!("review.waits"),
            table(&[t!("review.when"), t!("counter.time")], waits),
        ));
    }
    cards.push(card(t!("review.better-moves"), legs.into_any()));
    cards
}

/// Each row is a split, but for the last two of a board, which are one.
fn split_names(deal: &Deal) -> Vec<String> {
    let mut names = Vec::new();
    for (position, board) in deal.boards().zip(1..) {
        let last = position.size().rows();
        names.extend(
            (1..last).map(|row| match (deal.later().is_empty(), row + 1 == last) {
                (true, false) => t!("review.split.row", row),
                (true, true) => t!("review.split.rows", row, last),
                (false, false) => t!("review.split.board-row", board, row),
                (false, true) => t!("review.split.board-rows", board, row, last),
            }),
        );
    }
    names
}
