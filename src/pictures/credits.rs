//! Who made the built-in pictures.

use leptos::prelude::*;
use tilework_engine::slide::Size;

use super::{
    library::Pictures,
    picture::{Picture, Source},
};

/// Every credited picture, under its author.
#[component]
pub fn PictureCredits() -> impl IntoView {
    let mut groups: Vec<(String, Vec<Picture>)> = Vec::new();
    for picture in expect_context::<Pictures>().all() {
        let credit = match picture.source {
            Source::BuiltIn(built_in) => built_in.credit(),
            _ => String::new(),
        };
        match groups.iter_mut().find(|(other, _)| *other == credit) {
            Some((_, pictures)) => pictures.push(picture),
            None if credit.is_empty() => {}
            None => groups.push((credit, vec![picture])),
        }
    }
    let item = |picture: Picture| {
        let thumbnail = picture.thumbnail(Size::CLASSIC);
        view! { <li style=("--picture", thumbnail)>{picture.title}</li> }
    };
    let group = |(credit, pictures): (String, Vec<Picture>)| {
        view! {
            <h3>{credit}</h3>
            <ul>{pictures.into_iter().map(item).collect_view()}</ul>
        }
    };
    groups.into_iter().map(group).collect_view()
}
