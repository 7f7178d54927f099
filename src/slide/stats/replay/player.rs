//! A replay's board, with its counters and its controls.

use leptos::{ev, prelude::*};

use super::playback::Playback;
use crate::{
    slide::{
        look::BoardLook,
        tile::{BoardFrame, Tiles},
    },
    text::{exact_time, isolated, t},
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

pub fn player(playback: Playback, look: Memo<BoardLook>) -> AnyView {
    let shown = playback.shown;
    let board = Memo::new(move |_| shown.read().board().clone());
    let position = move || t!("replay.position", board = *board.read());
    let boards = shown.read().deal().boards().count();
    let stage = move || {
        t!(
            "count.of",
            number = shown.read().stage() + 1,
            total = boards
        )
    };
    view! {
        <div class="replay-player">
            <dl class="counters">
                <Counter name=t!("counter.time") value=move || exact_time(playback.clock.get()) />
                <Counter name=t!("counter.moves") value=move || shown.read().score().moves.to_string() />
                {(boards > 1).then(|| view! { <Counter name=t!("counter.board") value=stage /> })}
            </dl>
            <BoardFrame board look>
                <div class="board" class:won=move || shown.read().is_won() inert>
                    <Tiles board />
                </div>
                <p class="visually-hidden">{position}</p>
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
        t!(
            "replay.place",
            number = score.moves,
            time = exact_time(score.time)
        )
    };
    let speeds = SPEEDS.map(|(percent, name)| (percent.to_owned(), isolated(name.to_owned())));
    view! {
        <div class="replay-controls">
            <Button
                label=move || if is_playing.get() { t!("action.pause") } else { t!("action.watch") }
                icon=move || if is_playing.get() { icon::PAUSE } else { icon::PLAY }
                look=Look::Bare
                on_press=move || playback.toggle()
            />
            <input
                type="range"
                aria-label=t!("replay.slider")
                aria-valuetext=spoken_place
                max=playback.last_place().to_string()
                prop:value=move || place.get().to_string()
                on:input=scrub
            />
            <Select
                label=t!("replay.speed")
                options=speeds.to_vec()
                value=move || speed.get().to_string()
                on_choose=move |percent: String| speed.set(percent.parse().unwrap_or(100))
            />
        </div>
    }
    .into_any()
}
