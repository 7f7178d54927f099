//! The sheet that closes a chapter, and the campaign's finale.

use leptos::prelude::*;
use tilework_engine::paint::{Ending, Shipped, chapters, shipped_levels};

use super::{board::BoardPicture, level_map::address, stars::Stars, state::Paint, wording};
use crate::{
    route::Route,
    text::{Words, t},
    ui::{
        Choice, Modal,
        icon::{self, Glyph},
        live,
    },
};

#[component]
pub fn EndingSheet() -> impl IntoView {
    let Paint { stars, ending, .. } = expect_context();
    on_cleanup(move || ending.set(None));
    let title = move || match ending.get() {
        Some(Ending::Chapter(place)) => t!("ending.chapter", number = place + 1),
        Some(Ending::Finale) => t!("ending.finale"),
        None => String::new(),
    };
    let content = move || match ending.get() {
        Some(Ending::Chapter(place)) => chapter_ending(stars, place),
        Some(Ending::Finale) => finale(stars),
        None => ().into_any(),
    };
    view! {
        <Modal title open=move || ending.read().is_some() on_close=move || ending.set(None)>
            {live(content)}
        </Modal>
    }
}

fn chapter_ending(stars: Stars, place: usize) -> AnyView {
    let levels = Vec::from_iter(&chapters()[place].levels);
    let following = chapters().get(place + 1).and_then(|it| it.levels.first());
    let (words, mut ways) = match following {
        Some(first) => (
            t!("ending.up-next", chapter = wording::chapter(place + 1)),
            vec![(t!("ending.next-chapter"), address(first))],
        ),
        None => (t!("ending.some-left"), vec![to_map()]),
    };
    ways.extend(to_challenge(stars, &levels));
    let glimpse = following.map(|first| view! { <BoardPicture board=first.level.board() /> });
    let outlook = view! { <div class="up-next">{glimpse} <p>{words}</p></div> }.into_any();
    sheet(stars, &levels, wording::chapter(place), outlook, ways)
}

fn finale(stars: Stars) -> AnyView {
    let levels = Vec::from_iter(shipped_levels());
    let tally = stars.tally(shipped_levels());
    let words = t!("ending.thanks", perfect = tally.stars == tally.max_stars());
    let mut ways = Vec::from_iter(to_challenge(stars, &levels));
    ways.push((t!("ending.endless"), Route::PaintEndless.to_string()));
    ways.push(to_map());
    let outlook = view! { <p>{words}</p> }.into_any();
    sheet(stars, &levels, t!("ending.master"), outlook, ways)
}

/// A way on: its label and its address.
type Link = (String, String);

fn to_map() -> Link {
    (t!("paint.all-levels"), Route::PaintLevels.to_string())
}

fn to_challenge(stars: Stars, levels: &[&Shipped]) -> Option<Link> {
    let is_open = |level: &&&Shipped| level.is_challenge() && stars.of(level.id) == 0;
    Some((
        t!("ending.challenge"),
        address(levels.iter().find(is_open)?),
    ))
}

/// The first of the ways is the main one.
fn sheet(
    stars: Stars,
    levels: &[&Shipped],
    name: String,
    outlook: AnyView,
    ways: Vec<Link>,
) -> AnyView {
    // Each solved level leaves a tile of its goal's colour.
    let tile = |(number, shipped): (usize, &&Shipped)| {
        let colour = (stars.of(shipped.id) > 0).then(|| shipped.level.goal().code());
        view! { <i class=colour style=("--number", number.to_string()) /> }
    };
    let link = |(index, (label, href)): (usize, Link)| {
        let class = if index == 0 {
            "button primary"
        } else {
            "button"
        };
        view! { <a class=class href=href autofocus={index == 0}>{label}</a> }
    };
    view! {
        <div class="ending">
            <Glyph icon=icon::TROPHY />
            <h3>{name}</h3>
            <div class="mosaic" style=("--count", levels.len().to_string())>
                {levels.iter().enumerate().map(tile).collect_view()}
            </div>
            <p class="hint-text">{stars.tally(levels.iter().copied()).words()}</p>
            {outlook}
            <div class="menu">{ways.into_iter().enumerate().map(link).collect_view()}</div>
        </div>
    }
    .into_any()
}
