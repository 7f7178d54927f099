//! A replay's board, with its counters and its controls.

use leptos::{ev, prelude::*};
use tilework_engine::history::exact_time;

use super::Playback;
use crate::{
    slide::{BoardFrame, Tiles},
    ui::{Button, Counter, Look, Select, icon},
};

/// Percentages of real time, and their names.
const SPEEDS: [(&str, &str); 6] = [
    ("25", "¼×"),
    ("50", "½×"),
    ("100", "1×"),
    ("200", "2×"),
    ("400", "4×"),
    ("800", "8×"),
];

pub fn player(playback: Playback) -> AnyView {
    let shown = playback.shown;
    let board = Memo::new(move |_| shown.read().board().clone());
    let boards = shown.read().deal().boards().count();
    let stage = move || format!("{} of {boards}", shown.read().stage() + 1);
    view! {
        <div class="replay-player">
            <dl class="counters">
                <Counter name="Moves" value=move || shown.read().score().moves.to_string() />
                <Counter name="Time" value=move || exact_time(playback.clock.get()) />
                {(boards > 1).then(|| view! { <Counter name="Board" value=stage /> })}
            </dl>
            <BoardFrame size=move || board.read().size()>
                <div class="board" class:won=move || shown.read().is_won() inert>
                    <Tiles board />
                </div>
                <p class="visually-hidden">{move || format!("Position: {}", *board.read())}</p>
            </BoardFrame>
            {controls(playback)}
        </div>
    }
    .into_any()
}

fn controls(playback: Playback) -> AnyView {
    let Playback {
        place,
        is_playing,
        speed,
        ..
    } = playback;
    let scrub = move |event: ev::Event| {
        if let Ok(place) = event_target_value(&event).parse() {
            playback.go_to(place);
        }
    };
    let spoken_place = move || {
        let score = playback.shown.read().score();
        format!("Move {}, {}", score.moves, exact_time(score.time))
    };
    let speeds = SPEEDS.map(|(percent, name)| (percent.to_owned(), name.to_owned()));
    view! {
        <div class="replay-controls">
            <Button
                label=move || if is_playing.get() { "Pause" } else { "Play" }.to_owned()
                icon=move || if is_playing.get() { icon::PAUSE } else { icon::PLAY }
                look=Look::Bare
                on_press=move || playback.toggle()
            />
            <input
                type="range"
                aria-label="Place in the game"
                aria-valuetext=spoken_place
                max=playback.last_place().to_string()
                prop:value=move || place.get().to_string()
                on:input=scrub
            />
            <Select
                label="Speed"
                options=speeds.to_vec()
                value=move || speed.get().to_string()
                on_choose=move |percent: String| speed.set(percent.parse().unwrap_or(100))
            />
        </div>
    }
    .into_any()
}
