//! Every shipped level, by chapter, with its stars.

use leptos::{html, prelude::*};
use tilework_engine::paint::{Chapter, Shipped, chapters, shipped_levels};

use super::{
    Paint,
    attempt::Origin,
    board::BoardPicture,
    route,
    stars::{MOST_STARS, StarRow},
    toolbar::Modes,
};

#[component]
pub fn LevelList() -> impl IntoView {
    let Paint { stars, .. } = expect_context();
    let total = move || {
        let earned = shipped_levels().map(|level| usize::from(stars.of(level.id)));
        let most = shipped_levels().count() * usize::from(MOST_STARS);
        format!("{} of {most} stars", earned.sum::<usize>())
    };
    let mut number = 0;
    let chapter = |chapter: &'static Chapter| {
        let card = |shipped| {
            number += 1;
            view! { <LevelCard shipped number /> }
        };
        let cards = chapter.levels.iter().map(card).collect_view();
        view! {
            <h3>{chapter.title}</h3>
            <ul>{cards}</ul>
        }
    };
    let chapters = chapters().iter().map(chapter).collect_view();
    view! {
        <div class="level-list">
            <header>
                <h2>"Levels"</h2>
                <p class="hint-text">{total}</p>
                <div class="tools"><Modes /></div>
            </header>
            {chapters}
        </div>
    }
}

#[component]
fn LevelCard(shipped: &'static Shipped, number: usize) -> impl IntoView {
    let paint: Paint = expect_context();
    let Shipped { id, level } = shipped;
    let is_current = untrack(|| matches!(paint.origin(), Origin::Shipped(other) if other == *id));
    // The list opens where the player is, for the eye and for the keyboard.
    let link = NodeRef::<html::A>::new();
    if is_current {
        link.on_load(|link| drop(link.focus()));
    }
    view! {
        <li>
            <a
                class="level-card"
                href=format!("#{}", route::of_shipped(id))
                aria-current=is_current.then_some("true")
                node_ref=link
            >
                <BoardPicture board=level.board() />
                <span>{format!("{number}. {}", level.name())}</span>
                <StarRow count=Memo::new(move |_| paint.stars.of(id)) />
            </a>
        </li>
    }
}
