//! The Positions sheet.

use leptos::prelude::*;
use tilework_engine::slide::Pattern;

use super::{position_field::PositionField, save_list::SaveList, thumbnail::thumbnail};
use crate::{
    parts::{self, later},
    slide::Slide,
    ui::Dialog,
};

#[component]
pub fn PositionsSheet() -> impl IntoView {
    let slide: Slide = expect_context();
    let open = slide.positions.sheet_open;
    on_cleanup(move || open.set(false));
    view! {
        <Dialog title="Positions" open>
            {later(parts::positions)}
        </Dialog>
    }
}

#[component]
pub fn PositionsContent() -> impl IntoView {
    let slide: Slide = expect_context();
    view! {
        <PositionField />
        <h3>"Saved games"</h3>
        <SaveList />
        <h3>"Patterns"</h3>
        <div class="patterns">{patterns(slide)}</div>
    }
}

fn patterns(slide: Slide) -> Vec<AnyView> {
    let size = slide.board.read().size();
    let button = |pattern: &Pattern| {
        let board = pattern.board(size)?;
        let picture = thumbnail(&board, false);
        let load = move |_| slide.load_position(board.clone());
        let view = view! {
            <button type="button" class="button" on:click=load>{picture} {pattern.name()}</button>
        };
        Some(view.into_any())
    };
    Pattern::ALL.iter().filter_map(button).collect()
}
