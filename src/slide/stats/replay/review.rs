//! Where the time went. Each line leads to its place in the replay.

use leptos::prelude::*;
use tilework_engine::slide::{
    Deal, Mode,
    method::Solve,
    stats::{Leg, Split, Wait},
};

use super::{coach, judgement::judgement, playback::Playback};
use crate::{
    text::{exact_time, t},
    ui::{
        Button, When,
        report::{card, note, table, text},
    },
};

const WAITS_SHOWN: usize = 3;

/// Without the true times of its moves, a game has no splits and no waits.
pub fn cards(playback: Playback, has_times: bool) -> Vec<AnyView> {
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
    let game = replay.game();
    let solves = if game.is_won() {
        Solve::all_of(game)
    } else {
        Vec::new()
    };
    let is_by_stages = solves.iter().any(|solve| !solve.stages.is_empty());
    let mut cards = if game.is_won() {
        coach::cards(&solves)
    } else {
        Vec::new()
    };
    if has_times && !splits.is_empty() {
        cards.push(card(
            t!("review.splits"),
            table(
                &[t!("review.row"), t!("counter.time"), t!("counter.moves")],
                splits,
            ),
        ));
    }
    if has_times && !waits.is_empty() {
        cards.push(card(
            t!("review.waits"),
            table(&[t!("review.when"), t!("counter.time")], waits),
        ));
    }
    let is_wanted = !is_by_stages || game.deal().mode() == Mode::FewestMoves;
    cards.push(card(
        t!("review.better-moves"),
        whole_board(playback, is_wanted),
    ));
    cards
}

/// Any method strays from the shortest way, so somebody who used one sees this only if they ask.
fn whole_board(playback: Playback, is_wanted: bool) -> AnyView {
    let legs = playback.replay.read_value().legs();
    if legs.is_empty() {
        return note(t!("review.too-large"));
    }
    let is_wanted = RwSignal::new(is_wanted);
    let offer = move || {
        view! {
            {note(t!("review.whole-advice"))}
            <Button label=t!("review.whole") on_press=move || is_wanted.set(true) />
        }
    };
    let judge = move |leg: &Leg| judgement(playback, leg.clone());
    view! { <When holds=is_wanted otherwise=offer>{legs.iter().map(judge).collect_view()}</When> }
        .into_any()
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
