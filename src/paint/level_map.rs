//! The map of the campaign: where the player is, what is next, and what is left.

use leptos::{html, prelude::*};
use tilework_engine::{
    paint::{Chapter, Shipped, chapters, shipped_levels},
    play::PaintOrigin,
};

use super::{board::BoardPicture, stars::StarRow, state::Paint, toolbar::Modes, wording};
use crate::{
    route::Route,
    text::{Words, t},
    ui::live,
};

/// The ids of the levels that the map points out.
#[derive(Clone, Copy)]
struct Landmarks {
    next: Memo<Option<&'static str>>,
    /// The level that the player has just come from.
    current: Option<&'static str>,
}

#[component]
pub fn LevelMap() -> impl IntoView {
    let paint @ Paint { stars, .. } = expect_context();
    let origin = untrack(|| paint.origin());
    let is_current = |id: &&str| matches!(&origin, PaintOrigin::Shipped(other) if other == id);
    let landmarks = Landmarks {
        next: Memo::new(move |_| Some(stars.campaign().next()?.id)),
        current: shipped_levels().map(|level| level.id).find(is_current),
    };
    let onward = live(move || {
        let link = |next: &Shipped| {
            let label = t!("levels.continue", level = title(next));
            view! { <a class="button primary" href=address(next)>{label}</a> }
        };
        stars.campaign().next().map(link).into_any()
    });
    let chapter = |(place, chapter)| view! { <ChapterRow place chapter landmarks /> };
    view! {
        <div class="level-map">
            <header>
                <div>
                    <h2>{t!("levels.title")}</h2>
                    <p class="hint-text">{move || stars.tally(shipped_levels()).words()}</p>
                </div>
                {onward}
            </header>
            <ol class="chapters">{chapters().iter().enumerate().map(chapter).collect_view()}</ol>
            <h3>{t!("paint.menu.more")}</h3>
            <div class="menu-items"><Modes /></div>
        </div>
    }
}

#[component]
fn ChapterRow(place: usize, chapter: &'static Chapter, landmarks: Landmarks) -> impl IntoView {
    let Paint { stars, .. } = expect_context();
    let holds = move |id| chapter.levels.iter().any(|level| Some(level.id) == id);
    let is_open = holds(landmarks.current) || holds(landmarks.next.get_untracked());
    let class = move || match stars.campaign().is_finished(chapter) {
        true => "finished",
        false if holds(landmarks.next.get()) => "here",
        false => "",
    };
    let pip = |level: &'static Shipped| view! { <i class=move || standing(level, stars.of(level.id), landmarks) /> };
    let card = |shipped| view! { <LevelCard shipped landmarks /> };
    view! {
        <li class=class>
            <details open=is_open>
                <summary>
                    <b class="chapter-number">{(place + 1).to_string()}</b>
                    <h3>{wording::chapter(place)}</h3>
                    <span class="hint-text">{move || stars.tally(&chapter.levels).words()}</span>
                    <span class="pips">{chapter.levels.iter().map(pip).collect_view()}</span>
                </summary>
                <ul>{chapter.levels.iter().map(card).collect_view()}</ul>
            </details>
        </li>
    }
}

#[component]
fn LevelCard(shipped: &'static Shipped, landmarks: Landmarks) -> impl IntoView {
    let Paint { stars, .. } = expect_context();
    let count = Memo::new(move |_| stars.of(shipped.id));
    let is_current = landmarks.current == Some(shipped.id);
    // The map opens where the player is, for the eye and for the keyboard.
    let link = NodeRef::<html::A>::new();
    if is_current {
        link.on_load(|link| drop(link.focus()));
    }
    let flag = move || match landmarks.next.get() == Some(shipped.id) {
        true => t!("levels.next"),
        false if shipped.is_challenge() => t!("levels.challenge"),
        false => String::new(),
    };
    view! {
        <li>
            <a
                class=move || format!("level-card {}", standing(shipped, count.get(), landmarks))
                href=address(shipped)
                aria-current=is_current.then_some("true")
                node_ref=link
            >
                <small>{flag}</small>
                <BoardPicture board=shipped.level.board() />
                <span>{title(shipped)}</span>
                <StarRow count />
            </a>
        </li>
    }
}

/// As CSS classes.
fn standing(level: &Shipped, stars: u8, landmarks: Landmarks) -> String {
    let kind = if level.is_challenge() { "optional" } else { "" };
    let is_next = landmarks.next.get() == Some(level.id);
    format!("stars-{stars} {kind} {}", if is_next { "next" } else { "" })
}

fn title(level: &Shipped) -> String {
    let name = wording::name(&level.into());
    match wording::number(level.id) {
        Some(number) => t!("levels.card", number, name),
        None => name,
    }
}

pub fn address(level: &Shipped) -> String {
    Route::PaintLevel(level.id.to_owned()).to_string()
}
