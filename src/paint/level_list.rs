//! Every shipped level, by chapter, with its stars.

use leptos::{html, prelude::*};
use tilework_engine::{
    paint::{Chapter, Shipped, chapters, shipped_levels},
    play::PaintOrigin,
};

use super::{
    board::BoardPicture,
    stars::{MAX_STARS, StarRow},
    state::Paint,
    toolbar::Modes,
    wording,
};
use crate::{
    route::Route,
    text::{self, t},
};

#[component]
pub fn LevelList() -> impl IntoView {
    let Paint { stars, .. } = expect_context();
    let total = move || {
        let earned = shipped_levels().map(|level| usize::from(stars.of(level.id)));
        let most = shipped_levels().count() * usize::from(MAX_STARS);
        t!("levels.stars", earned = earned.sum::<usize>(), most)
    };
    let mut number = 0;
    let chapter = |(chapter, place): (&'static Chapter, usize)| {
        let card = |shipped| {
            number += 1;
            view! { <LevelCard shipped number /> }
        };
        let cards = chapter.levels.iter().map(card).collect_view();
        view! {
            <h3>{text::of_level(&format!("chapter-{place}"))}</h3>
            <ul>{cards}</ul>
        }
    };
    let chapters = chapters().iter().zip(1..).map(chapter).collect_view();
    view! {
        <div class="level-list">
            <header>
                <h2>{t!("levels.title")}</h2>
                <p class="hint-text">{total}</p>
                <div class="modes"><Modes /></div>
            </header>
            {chapters}
        </div>
    }
}

#[component]
fn LevelCard(shipped: &'static Shipped, number: usize) -> impl IntoView {
    let paint: Paint = expect_context();
    let Shipped { id, level } = shipped;
    let is_current =
        untrack(|| matches!(paint.origin(), PaintOrigin::Shipped(other) if other == *id));
    // The list opens where the player is, for the eye and for the keyboard.
    let link = NodeRef::<html::A>::new();
    if is_current {
        link.on_load(|link| drop(link.focus()));
    }
    view! {
        <li>
            <a
                class="level-card"
                href=Route::PaintLevel((*id).to_owned()).to_string()
                aria-current=is_current.then_some("true")
                node_ref=link
            >
                <BoardPicture board=level.board() />
                <span>{t!("levels.card", number, name = wording::name(&shipped.into()))}</span>
                <StarRow count=Memo::new(move |_| paint.stars.of(id)) />
            </a>
        </li>
    }
}
