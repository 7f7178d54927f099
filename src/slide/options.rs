//! What stands beside the board: the finished picture, two toggles, Background and New game.

use leptos::prelude::*;
use tilework_engine::slide::Mode;

use super::{
    open_sheets::Sheet,
    speed::{self, in_speed},
    state::Slide,
};
use crate::{
    text::{facts, t},
    ui::{Button, Choice, Lazy, Look, Select, When, icon},
};

#[component]
pub fn Options() -> impl IntoView {
    let slide: Slide = expect_context();
    let (numbers, picture) = (slide.settings.numbers, background(slide));
    let backgrounds = move || {
        let all = slide.pictures.all().into_iter();
        all.map(|picture| (picture.id, picture.title)).collect()
    };
    let background_picker = move || {
        view! {
            <Select
                label=t!("slide.background")
                options=backgrounds
                value=move || slide.picture.get().map(|picture| picture.id).unwrap_or_default()
                on_choose=move |id| slide.choose_picture(id)
            />
        }
    };
    let kind = Memo::new(move |_| {
        let category = slide.category();
        let way = match category.mode {
            Mode::Classic if slide.is_relaxed() => t!("way.relaxed"),
            Mode::Classic => String::new(),
            mode => mode.label(),
        };
        facts(&[category.size.to_string(), category.difficulty.label(), way])
    });
    view! {
        <FinishedPicture />
        <div class="view-toggles">
            <Button
                label=t!("slide.preview")
                look=Look::Bare
                icon=icon::EYE
                pressed=move || slide.previewing.get()
                on_press=move || slide.toggle_preview()
            />
            <Button
                label=t!("slide.numbers")
                look=Look::Bare
                icon=icon::NUMBERS
                pressed=move || numbers.get()
                on_press=move || numbers.toggle()
            />
        </div>
        {in_speed(speed::solves)}
        <div class="pickers" style=("--picture", move || picture.get())>
            <When holds=move || slide.settings.speed.get() otherwise=background_picker>
                <Lazy load=speed::session_picker />
            </When>
            <button
                type="button"
                class="button picker"
                aria-description=move || kind.get()
                on:click=move |_| slide.sheets.open(Sheet::NewGame)
            >
                <small aria-hidden="true">{move || kind.get()}</small>
                {t!("new-game.title")}
            </button>
        </div>
    }
}

#[component]
pub fn FinishedPicture() -> impl IntoView {
    let slide: Slide = expect_context();
    let (size, picture) = (
        Memo::new(move |_| slide.board.read().size()),
        background(slide),
    );
    view! {
        <div
            class="finished-picture"
            class:plain=move || *picture.read() == "none"
            style=("--picture", move || picture.get())
            style=("--cols", move || size.get().cols().to_string())
            style=("--rows", move || size.get().rows().to_string())
        />
    }
}

fn background(slide: Slide) -> Memo<String> {
    let (look, size) = (slide.look(), Memo::new(move |_| slide.board.read().size()));
    Memo::new(move |_| look.read().background(size.get()))
}
