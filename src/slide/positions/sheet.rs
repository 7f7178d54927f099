//! The Positions sheet.

use leptos::prelude::*;
use tilework_engine::slide::Pattern;

use super::{position_field::PositionField, save_list::SaveList};
use crate::{
    slide::{state::Slide, thumbnail::thumbnail},
    text::t,
    ui::Choice,
};

#[component]
pub fn Positions() -> impl IntoView {
    let slide: Slide = expect_context();
    view! {
        <PositionField />
        <h3>{t!("positions.saves")}</h3>
        <SaveList />
        <h3>{t!("positions.patterns")}</h3>
        <div class="patterns">{patterns(slide)}</div>
    }
}

fn patterns(slide: Slide) -> Vec<AnyView> {
    let size = slide.board.read().size();
    let button = |pattern: Pattern| {
        let board = pattern.board(size)?;
        let picture = thumbnail(&board, false);
        let load = move |_| slide.load_position(board.clone());
        let view = view! {
            <button type="button" class="button" on:click=load>{picture} {pattern.label()}</button>
        };
        Some(view.into_any())
    };
    Pattern::all().filter_map(button).collect()
}
