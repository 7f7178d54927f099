//! Small pictures to choose from, each with the mark of its place in the album.

use leptos::prelude::*;
use tilework_engine::slide::Size;

use crate::{
    pictures::{
        built_in,
        library::Pictures,
        picture::{Picture, Source},
    },
    text::t,
};

/// `3 of 28 solved`
pub(super) fn progress(pictures: Pictures) -> String {
    let all = built_in::ALL.iter();
    let solved = all.filter_map(|picture| pictures.album.solved_on(picture.file));
    t!(
        "album.progress",
        solved = solved.count(),
        total = built_in::ALL.len()
    )
}

/// Every picture, set by set.
#[component]
pub(super) fn Thumbnails(
    all: Memo<Vec<Picture>>,
    current: Memo<Option<Picture>>,
    #[prop(into)] on_choose: Callback<(String,)>,
) -> impl IntoView {
    let chosen = Signal::derive(move || current.get().map(|picture| picture.id));
    // Each id, with the name of the set that it is the first of.
    let entries = move || {
        let mut latest = None;
        let entry = |picture: Picture| {
            let set = set_name(&picture);
            let is_first = latest.replace(set.clone()).as_ref() != Some(&set);
            (picture.id, is_first.then_some(set))
        };
        Vec::from_iter(all.get().into_iter().map(entry))
    };
    let entry = move |(id, set): (String, Option<String>)| {
        view! {
            {set.map(|set| view! { <h4>{set}</h4> })}
            <Thumbnail id group="picture" chosen on_choose />
        }
    };
    view! {
        <div class="thumbnails" role="radiogroup" aria-label=t!("album.all")>
            <For each=entries key=Clone::clone children=entry />
        </div>
    }
}

#[component]
pub(super) fn Thumbnail(
    id: String,
    group: &'static str,
    chosen: Signal<Option<String>>,
    on_choose: Callback<(String,)>,
) -> impl IntoView {
    let pictures: Pictures = expect_context();
    let id = StoredValue::new(id);
    let picture = Memo::new(move |_| pictures.find(&id.read_value()));
    let text = move |read: fn(Picture) -> String| picture.get().map(read).unwrap_or_default();
    let solved = move || pictures.album.solved_on(&id.read_value());
    view! {
        <label
            class="thumbnail"
            title=move || text(|picture| picture.title)
            data-solved=move || solved().map(|size| size.to_string())
            style=("--picture", move || text(|picture| picture.thumbnail(Size::CLASSIC)))
        >
            <input
                type="radio"
                name=group
                aria-label=move || text(|picture| picture.title)
                aria-description=move || solved().map(|size| t!("album.solved", size))
                prop:checked=move || chosen.get() == Some(id.get_value())
                on:change=move |_| on_choose.run((id.get_value(),))
            />
        </label>
    }
}

fn set_name(picture: &Picture) -> String {
    match picture.source {
        Source::BuiltIn(built_in) => t!("album.set", set = built_in.set),
        Source::User(_) | Source::Awaited => t!("album.own"),
    }
}
