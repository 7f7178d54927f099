//! The three select boxes that are always on screen.

use leptos::prelude::*;
use tilework_engine::slide::{Category, Size};

use super::state::Slide;
use crate::{
    pictures::Pictures,
    text::t,
    ui::{ChoiceSelect, Select},
};

#[component]
pub fn Options() -> impl IntoView {
    let slide: Slide = expect_context();
    let pictures: Pictures = expect_context();
    let shown = Memo::new(move |_| slide.category());
    let backgrounds = move || {
        pictures
            .all()
            .into_iter()
            .map(|picture| (picture.id, picture.title))
            .collect()
    };
    let choose_size = move |size: String| {
        if let Ok(size) = size.parse() {
            slide.shuffle_as(Category {
                size,
                ..slide.category()
            });
        }
    };
    let choose_difficulty = move |difficulty| {
        slide.shuffle_as(Category {
            difficulty,
            ..slide.category()
        })
    };
    view! {
        <div class="options">
            <Select
                label=t!("slide.background")
                options=backgrounds
                value=move || slide.picture.get().map(|picture| picture.id).unwrap_or_default()
                on_choose=move |id| slide.choose_picture(id)
            />
            <Select
                label=t!("field.size")
                options=sizes()
                value=move || String::from(shown.get().size)
                on_choose=choose_size
            />
            <ChoiceSelect
                label=t!("field.difficulty")
                value=move || shown.get().difficulty
                on_choose=choose_difficulty
            />
        </div>
    }
}

/// Squares first, since most players want one.
fn sizes() -> Vec<(String, String)> {
    let (squares, rectangles): (Vec<_>, Vec<_>) =
        Size::all().partition(|size| size.cols() == size.rows());
    let option = |size: Size| (size.into(), size.to_string());
    squares.into_iter().chain(rectangles).map(option).collect()
}
